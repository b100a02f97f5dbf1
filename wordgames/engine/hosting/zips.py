"""Reading a zip file that may lie about its sizes."""

from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo


def read_part(archive: ZipFile, part: ZipInfo) -> bytes:
    """A part's bytes, never unpacking more than it declares. `ZipFile.read` would, up to 1 GB."""
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("Other methods can't be unpacked a little at a time.")
    with archive.open(part) as file:
        return file.read(part.file_size + 1)
