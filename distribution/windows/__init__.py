"""The zip for Windows, which holds Python and needs no administrator."""
