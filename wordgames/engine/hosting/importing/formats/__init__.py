"""Reading each kind of file as tables of cells."""
