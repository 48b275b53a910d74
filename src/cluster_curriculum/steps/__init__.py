"""The steps: one plain function to a file, the table that declares them, and their outputs.

A step's module is imported only once it has work to do, so a finished run reruns at once.
"""
