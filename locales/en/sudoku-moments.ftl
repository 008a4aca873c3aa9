### Sudoku: a first visit, a win, a wide screen, Progress and the groups of its settings.

## A first visit. The strip has room for about 70 letters

sudoku_first_choose = Each row, column and box needs 1 to 9. Choose the ringed cell.
sudoku_first_enter = Only { $digit } is not in its row, column or box. Press { $digit }.
# $first and $second are the digits that a cell could hold. Notes is the button.
sudoku_first_note = { $first } or { $second }? Turn on Notes, and pencil { $first } into the ringed cell.
sudoku_first_leave_notes = Turn Notes off to enter digits. If you get stuck, press Hint.

## A win, beside the earlier ones at its level. $time is a difference, such as 0:42

sudoku_compare_first = Your first win at this level.
sudoku_compare_best = { $time } faster than your previous best.
sudoku_compare_faster = { $time } faster than your recent average.
sudoku_compare_same = Just your recent average time.
sudoku_compare_slower = { $time } slower than your recent average.

## Beside the board, on a wide screen

sudoku_cells_filled = Cells filled
sudoku_latest_moves = Latest moves
sudoku_no_moves = Choose a cell, then a digit. Your moves will be listed here.
sudoku_chain_so_far = The chain so far

## Progress

sudoku_progress_times = Times by level
sudoku_progress_wins = Wins
sudoku_progress_average = Average

## Settings

sudoku_preview = A preview of the board
sudoku_settings_board = The board
sudoku_settings_timer = Timer
sudoku_marking_tools = Marking tools
sudoku_marking_tools_hint = Corner marks, colours and highlights, beside the pad
