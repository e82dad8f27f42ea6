"""The default method: a chart search that projects a message onto the grammar."""

from proword.decode.decoder import ChartDecoder

__all__ = ["ChartDecoder"]
