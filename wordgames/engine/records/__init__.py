"""What is kept on disk, and what is worked out from it. docs/storage.md gives the format."""
