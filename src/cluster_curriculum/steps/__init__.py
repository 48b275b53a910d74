"""The steps that every driver calls. Each reads and writes files in a run folder.

A step imports torch and the like only once it has work to do, so a finished run reruns at once.
"""
