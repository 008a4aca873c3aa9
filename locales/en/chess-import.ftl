## Why a file is refused. Each is a clause, to follow a colon.

chess_import_unreadable = the file cannot be read
chess_import_empty = the file is empty
chess_import_unknown_format = this is not JSON, PGN, EPD, CSV or a Lucas Chess file: it starts with no chess position
chess_import_zip = this is a ZIP archive or a spreadsheet: unpack it, or save it as CSV
chess_import_spreadsheet = this is a spreadsheet: save it as CSV
chess_import_archive = this is a { $kind } archive: unpack it first
chess_import_damaged_archive = the compressed data is damaged or cut short, so download it again
chess_import_large_window = unpacking it needs more than { $limit } MB of memory, so unpack it first
chess_import_json_cut_short = the JSON is broken at line { $line }: the file stops before its last bracket
chess_import_json_text_after_end = the JSON is broken at line { $line }: more text follows its end
chess_import_json_no_name = the JSON is broken at line { $line }: a name in quotation marks and a colon should be here
chess_import_json_no_value = the JSON is broken at line { $line }: a value should be here
chess_import_json_bad_value = the JSON is broken at line { $line }: this value is not valid, or is too large or too deeply nested
chess_import_json_unclosed_quote = the JSON is broken at line { $line }: a quotation mark is never closed
chess_import_not_puzzles = this JSON is neither a list of puzzles nor a collection with a “puzzles” list
chess_import_no_moves_column = the header at line { $line } has no “Moves” column
chess_import_long_entry = the entry at line { $line } is longer than the limit of { $limit } MB
chess_import_too_large = the file holds more than the limit of { $limit } GB of text
chess_import_too_many_puzzles = the file holds more than the limit of { $limit } million puzzles
chess_import_languages = its piece letters fit { $languages }, and the moves differ between them

## $letters are those of the king, queen, rook, bishop and knight.

chess_import_english = English ({ $letters })
chess_import_german = German ({ $letters })
chess_import_dutch = Dutch ({ $letters })
chess_import_french = French ({ $letters })
chess_import_spanish = Spanish or Italian ({ $letters })

## Why an entry is skipped. Each is a clause, to follow a colon.

chess_import_bad_move = “{ $text }” { $fault }
chess_import_null_move = a side passes its turn, which the rules do not allow
chess_import_no_moves = it has no moves
chess_import_only_opponents_move = its only move is the opponent’s
chess_import_long_line = a line has more than { $limit } moves
chess_import_too_many_parts = it has more than { $limit } moves or values
chess_import_too_much_text = it holds more than { $limit } KB of text
chess_import_repeated_id = an earlier puzzle has the id “{ $id }”
chess_import_not_standard = it is { $name }, not standard chess
chess_import_no_fen = it has no FEN tag, so it is a whole game rather than a puzzle
chess_import_no_best_move = it gives no best move (bm)
chess_import_unclosed_comment = a comment’s “{ "{" }” is never closed
chess_import_unclosed_variation = a variation’s “(” is never closed
chess_import_unopened_variation = a “)” closes no variation
chess_import_too_deep = its variations or brackets are nested more than { $limit } deep
chess_import_invalid_json = it is not valid JSON at line { $line }
chess_import_not_an_object = it is not a JSON object
chess_import_not_text = its “{ $field }” is not text
chess_import_not_texts = its “{ $field }” is not a list of texts
chess_import_not_objects = its “{ $field }” is not a list of objects
chess_import_unknown_difficulty = its difficulty, “{ $name }”, is not beginner, intermediate or advanced

## The report.

chess_import_line = line { $line }
chess_import_game_at_line = game { $number } at line { $line }
chess_import_puzzle_at_line = puzzle { $number } at line { $line }
chess_import_named_place = { $place } (“{ $name }”)
chess_import_skipped = Skipped { $place }: { $fault }
chess_import_variant_left_out = Left a variant out of { $place }: { $fault }
chess_import_tally =
    { $imported ->
        [one] { $imported } puzzle
       *[other] { $imported } puzzles
    } imported{ $skipped ->
        [0] { "" }
       *[other] , { $skipped } skipped
    }{ $filtered ->
        [0] { "" }
       *[other] , { $filtered } outside the filter
    }{ $variants ->
        [0] { "" }
        [one] , { $variants } variant left out
       *[other] , { $variants } variants left out
    }

## The options.

chess_import_not_a_number = “{ $text }” is not a whole number.
chess_import_ratings_crossed = The lowest rating is above the highest.

## forge

chess_import_forge_refused = cannot import { $file }: { $cause }
chess_import_forge_choose_language = cannot import { $file }: { $cause }. Say which with --language (en, de, nl, fr, es or it)
chess_import_forge_no_puzzle = { $file } has no puzzle to import
