"""The routes and pages for players."""
