"""Keep other people's code to one folder, by the system's own means.

private    The folders of the marker and of the class. Nothing in them may be read, except a
           compiler or an interpreter that is installed there.
software   The files and folders that a language needs to read.
"""
