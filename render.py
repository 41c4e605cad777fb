"""The command line: `python render.py --help`."""

# Only modules that are built in. Any other takes time to load, in which Ctrl-C would give a
# traceback, so it is imported under `main`.
import io
import sys

DONE, FAILED, WRONG_INPUT, INTERRUPTED = 0, 1, 2, 130


def main(arguments: list[str] | None = None) -> int:
    try:
        return _status_of(sys.argv[1:] if arguments is None else arguments)
    except BaseException as error:
        if not _is_from_ctrl_c(error):
            raise
        print("\nInterrupted. Run the same command again to go on from here.", file=sys.stderr)
        return INTERRUPTED


def _is_from_ctrl_c(error: BaseException | None) -> bool:
    """A module that is interrupted while it loads may raise another error in its place."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def _status_of(arguments: list[str]) -> int:
    from production.errors import InputError, RenderError

    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise have no δ.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run(arguments)
    except InputError as error:
        return _fail(WRONG_INPUT, str(error))
    except RenderError as error:
        return _fail(FAILED, str(error))
    except BrokenPipeError:
        return FAILED
    except OSError as error:
        from production.file_errors import explained

        again = "and run the same command again to go on from here"
        return _fail(FAILED, f"{explained(error)}, {again}.")
    return DONE


def _run(arguments: list[str]) -> None:
    from perceptron_lecture.options import parse

    options = parse(arguments)
    # Each command imports only what it needs, so that the quick ones are quick.
    if options.list or options.facts or options.write_script:
        from perceptron_lecture.quick_commands import answer

        answer(options)
    elif options.watch:
        from perceptron_lecture.watching import watch

        watch(options)
    else:
        from perceptron_lecture.rendering import check, render, stills

        (check if options.check else stills if options.stills else render)(options)


def _fail(status: int, message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
