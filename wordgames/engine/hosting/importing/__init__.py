"""Reading rosters and word lists from pasted text and from files.

Reading has four steps. `files` turns bytes into sheets. A layout cuts each sheet into tables and
gives each column a use. `columns` applies the host's own choices. Then `rosters` or `entries` reads
the rows. Whatever a step doesn't pass on, it writes in the `account`.
"""
