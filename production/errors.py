"""The two ways a run fails, which the command line turns into exit statuses."""

import errno


class InputError(Exception):
    """The user's input is wrong. The message names the cause and the remedy."""


class RenderError(Exception):
    """A render or a check failed although the input was sound."""


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
