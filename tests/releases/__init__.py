"""What earlier releases left behind, which this one must still open.

Each folder holds a database, and what was in its made-up players' chats. Add one for a release with
`python -m tests.releases.record NAME`. Once released, a folder is never recorded again: when a test
of it fails, mend the code.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
DATABASE, NOTES = "database.sql", "notes.json"
