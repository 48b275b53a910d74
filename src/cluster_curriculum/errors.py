"""The one exception that users are meant to read."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause and the way out."""


class GoneError(UserError):
    """Something that an earlier step made is not there, or not as it was."""
