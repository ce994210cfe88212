"""The one error that users see."""


class InputError(ValueError):
    """Bad input. The message names the file, the place and the cause, and is shown as it is."""
