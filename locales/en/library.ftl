library_error_download = These puzzles could not be downloaded. Check your connection and try again; your progress is safe.
library_error_damaged = Part of this collection is damaged. Import its file again to repair it.
library_error_newer = This collection was saved by a newer version of Triptych. Update the app to open it.
library_error_gone = This collection is no longer in your library.
library_error_cancelled = That was cancelled.
library_error_stopped = The background worker stopped. Your progress is safe; please try again.

## The list of collections

library_title = Chess Puzzles
library_opening = Opening the library…
library_imports = Your imports
library_bundled = Collections
library_imports_unread = Any collections that you have imported cannot be listed now. { $cause }
library_invitation = Have puzzles of your own? Import a PGN, EPD or JSON file, or the Lichess puzzle database. It stays on this device.
library_solved_of = { $solved } of { $count } solved
library_solved = Solved
library_options_for = Options for { $title }
library_export_json = Export JSON
library_export_pgn = Export PGN
library_preparing_file = Preparing the file…
library_name = Name
library_rename = Rename
library_renamed = Renamed.
library_delete_collection = Delete collection
library_delete_question = Delete this collection?
library_delete_warning = “{ $title }”, your progress in it, its reviews and its sets for Cycles will be removed from this device.
library_delete = Delete
library_deleted = Deleted.

## Importing

library_import = Import
library_import_title = Import puzzles
library_choose_file = Choose a file, or drop it here
library_formats = PGN, EPD, JSON, or Lichess CSV and .zst
library_paste = Or paste puzzles
library_import_pasted = Import pasted text
library_pasted_title = Pasted puzzles
library_options = Options and filters
library_opponent_first = The first move is the opponent’s
library_opponent_first_hint = Each puzzle starts after it.
library_whole_games = Include games with no FEN
library_whole_games_hint = In PGN. They start from move one.
library_min_rating = Lowest rating
library_max_rating = Highest rating
library_themes = Themes
library_limit = Stop after
library_no_limit = No limit
library_any = Any
library_reading = Reading…
library_found_so_far = { $count ->
        [one] { $count } puzzle so far
       *[other] { $count } puzzles so far
    }
library_language_question = Which language are the moves in?
library_language_reason = The piece letters of more than one language make the moves legal, and they give different puzzles.
library_preview = First puzzles
library_preview_empty = With the sides flipped, no puzzle is left.
library_you_play_white = You play White
library_you_play_black = You play Black
library_flip_all = Flip all
library_flip_all_hint = If you are on the wrong side
library_back = Back
library_confirm_import = Add to library
library_import_cancelled = Import cancelled.
library_import_refused = Nothing was imported: { $cause }. Your library is as it was.
library_import_failed = Nothing was imported. { $cause }
library_none_came_in = No puzzles came in
library_tally_none = { $tally }. Your library is as it was.
library_tally_new = { $tally }.
library_tally_replaced = { $tally }. It was here already, and your progress is kept.
library_import_more = Import more
library_play = Play
library_left_out = Left out
library_download_all = Download all { $count }
library_download_first = Download the first { $count }

## The list of a collection's puzzles

library_puzzles = Puzzles
library_difficulty = Difficulty
library_theme = Theme
library_looking = Looking…
library_matches = { $count ->
        [0] No puzzle matches. Try another difficulty or theme.
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
