"""How record files are written, locked, cached, checked and erased."""
