"""`proword serve`: one process for HTTP, in front of worker processes that parse."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
"""The playground's files. Other pages may serve them too, for the theme and the highlighting."""

PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
