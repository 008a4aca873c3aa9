## The import screen

sudoku_import_title = Import a Sudoku
sudoku_import_from = From
sudoku_import_from_text = Text or file
sudoku_import_from_typing = Typing
sudoku_import_reading = Reading…
sudoku_import_text_label = Puzzle text
sudoku_import_text_placeholder = Paste a line of 81 characters, a link, an f-puzzles variant, a grid from a forum, or rows from a spreadsheet
sudoku_import_read_text = Read text
sudoku_import_open_file = Open a file
sudoku_import_file_hint = Text, CSV, JSON, f-puzzles, .sdk, .sdx, .ss, .sdm or OpenSudoku, up to { $megabytes } MB
sudoku_import_puzzle_count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
sudoku_import_previous_page = Previous page
sudoku_import_next_page = Next page
sudoku_import_page = Page
sudoku_import_untitled = Puzzle { $number }
sudoku_import_row =
    { $count ->
        [one] Line { $line } · { $count } clue
       *[other] Line { $line } · { $count } clues
    }
sudoku_import_row_unreadable = Line { $line } · cannot be read
sudoku_import_typed_board = Clues
sudoku_import_clear = Clear
sudoku_import_use_typed = Use these clues
sudoku_import_typing_help = Each digit moves on to the next cell. Erase, 0 or a full stop leaves a blank.

## What is said of one puzzle

sudoku_import_verdict_title = Import
# A puzzle has 17 clues or more.
sudoku_import_rated = { $count } clues. Rated { $rating }. Hardest step: { $technique }.
sudoku_import_beyond_hints = { $count } clues. It has one solution, but is beyond the hints.
sudoku_import_saved_game =
    { $count ->
        [one] This is a saved game, with { $count } digit filled in.
       *[other] This is a saved game, with { $count } digits filled in.
    }
sudoku_import_play = Play
sudoku_import_continue = Continue the game
sudoku_import_start_afresh = Start afresh
sudoku_import_grid_as_read = The grid as it was read
sudoku_import_game_untouched = Your current game is untouched.

## Why a file cannot be read

sudoku_import_too_large = This is larger than the limit of { $megabytes } MB. Split it and try again.
sudoku_import_too_many = This has more than the limit of { $limit } puzzles.
sudoku_import_not_text = This is a workbook or an archive, not text. Save the sheet as CSV, or copy its cells and paste them.
sudoku_import_nothing_found = No puzzle was found. Give 81 cells on one line, or nine rows of nine, with . or 0 for an empty cell.

## Why one puzzle cannot be read. $spelled is $count as sudoku_import_spelled gives it.

# A small count is in letters, so that it cannot be taken for a digit of the puzzle.
sudoku_import_spelled =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
sudoku_import_too_short =
    { $count ->
        [one] The puzzle at line { $line } is too short: it has { $spelled } cell instead of 81.
       *[other] The puzzle at line { $line } is too short: it has { $spelled } cells instead of 81.
    }
sudoku_import_too_long = The puzzle at line { $line } is too long: it has { $count } cells instead of 81.
sudoku_import_row_count =
    { $count ->
        [one] The puzzle at line { $line } has { $spelled } row instead of nine.
       *[other] The puzzle at line { $line } has { $spelled } rows instead of nine.
    }
sudoku_import_row_length =
    { $count ->
        [one] The puzzle at line { $line } has { $spelled } cell instead of nine in row { $row } (line { $row_line }).
       *[other] The puzzle at line { $line } has { $spelled } cells instead of nine in row { $row } (line { $row_line }).
    }
sudoku_import_stray = The puzzle at line { $line } has “{ $text }” in row { $row }, column { $column }, which is neither a digit nor a blank.
sudoku_import_unclear_edge = The puzzle at line { $line } has empty rows both above and below, so its edge is unclear. Write 0 in an empty cell of its first and last rows.
sudoku_import_broken_xml = The XML is broken or cut short at line { $line }. Export the file again.
sudoku_import_open_sudoku = The OpenSudoku game at line { $line } does not have 81 whole cells. Export it again.
sudoku_import_sudoku_exchange = The SudokuExchange link at line { $line } does not hold 81 cells. Copy the whole link again, or the puzzle’s 81 digits.
sudoku_import_sudoku_wiki = The SudokuWiki string at line { $line } is cut short, or is not of a plain Sudoku. Copy the puzzle’s 81 digits instead.
sudoku_import_forge_unreadable = could not read { $count } of { $total } puzzles

## Why a grid cannot be played

sudoku_import_already_full = This grid is already full, so there is nothing to solve.
sudoku_import_several_solutions = This puzzle has more than one solution: row { $row }, column { $column } can be { $digits }. A clue may be missing.
sudoku_import_too_few_clues =
    { $count ->
        [one] This puzzle has more than one solution: row { $row }, column { $column } can be { $digits }. It has { $spelled } clue, and a puzzle needs at least { $fewest }.
       *[other] This puzzle has more than one solution: row { $row }, column { $column } can be { $digits }. It has { $spelled } clues, and a puzzle needs at least { $fewest }.
    }
sudoku_import_repeat = The clues contradict each other: { $digit } appears twice in { $house }, at { $first } and { $second }.
sudoku_import_no_digit_fits = This puzzle has no solution: no digit fits in row { $row }, column { $column }.
sudoku_import_fits_nowhere = This puzzle has no solution: { $digit } fits nowhere in { $house }.
sudoku_import_wrong_clue = This puzzle has no solution. Check for a wrong clue at { $cells }.
