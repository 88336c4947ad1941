"""A record to and from JSON, as the database and an exported file hold it."""

from .record import Record

write_record = Record.to_json
read_record = Record.from_json
