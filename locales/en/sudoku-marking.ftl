### Sudoku: selecting cells and marking them.

## What a screen reader says of a cell: a list of these facts, with the separator between them

sudoku_cell_separator = ,{ " " }
sudoku_cell_place = Row { $row }, column { $column }
sudoku_cell_empty = empty
sudoku_cell_clue = clue { $digit }
sudoku_cell_notes = notes { $digits }
sudoku_cell_struck = struck out { $digits }
sudoku_cell_placed = { $digits } marked as the answer
sudoku_cell_corners = corner marks { $digits }
sudoku_cell_tint = { $digit } in { $colour }
sudoku_cell_colours = coloured { $colours }
sudoku_cell_highlighted = highlighted
sudoku_cell_conflict = conflict

## The nine colours

sudoku_colour_name =
    { $number ->
        [1] red
        [2] orange
        [3] yellow
        [4] green
        [5] teal
        [6] blue
        [7] purple
        [8] pink
       *[9] grey
    }
sudoku_colour_key = { $digit }, { $colour }

## Toolbar labels, which have room for about nine letters

sudoku_tool_marking = Marks
sudoku_tool_digit = Digit
sudoku_tool_corner = Corner
sudoku_tool_colour = Colour
sudoku_tool_tint = Tint
sudoku_tool_strike = Strike
sudoku_tool_highlight = Highlight
sudoku_tool_pairs = Pairs
sudoku_tool_select = Select

## Commands that have a shortcut

sudoku_command_corners = Corner marks
sudoku_command_colours = Colour cells
sudoku_command_tint = Tint a candidate
sudoku_command_strike = Strike out auto candidates
sudoku_command_highlight = Highlight a digit
sudoku_command_pairs = Highlight two-candidate cells
sudoku_command_matching = Select matching cells

## What the digit keys now do. The last four also stand in the status line

sudoku_mode_digit = Digits
sudoku_mode_corner = Corner marks
sudoku_mode_notes = Notes
sudoku_mode_colour = Colours
sudoku_mode_choosing_tint = Choose a colour
sudoku_mode_tint = Tint a candidate { $colour }
sudoku_mode_strike = Strike out a candidate
sudoku_mode_highlight = Highlight a digit

## What the board answers

sudoku_cells_selected =
    { $count ->
        [one] { $count } cell selected.
       *[other] { $count } cells selected.
    }
sudoku_cells_highlighted =
    { $count ->
        [0] No cells highlighted.
        [one] { $count } cell highlighted.
       *[other] { $count } cells highlighted.
    }
sudoku_cells_marked = Marked the selection of { $count } cells.
sudoku_wrong_marks =
    { $count ->
        [one] Your digits are right, but the notes in the selected cell miss the answer.
       *[other] Your digits are right, but the notes in the { $count } selected cells miss the answer.
    }

## How to play

sudoku_help_selecting = Drag to select several cells: a digit is then a note in all of them. A long press or a double click selects the cells that match.
sudoku_help_marking = Marks brings out corner marks, colours and highlights. Tint colours a single candidate, Strike rules out an auto candidate, Pairs shows the cells with two candidates, and Select makes each tap add a cell. Tools that do not fit on the screen are in the menu.
sudoku_keys_extend = Shift+Arrows
sudoku_help_extend = Select more cells
sudoku_keys_all = Ctrl+A
sudoku_help_all = Select all cells
sudoku_help_corner = Make a corner mark
sudoku_keys_centre = Ctrl+1–9
sudoku_keys_colour = Ctrl+Shift+1–9
sudoku_help_colour = Colour the cells
sudoku_help_layers = Digit, corner, notes, colour
sudoku_keys_cycle = Space
sudoku_help_cycle = Next of those layers

## Preferences

sudoku_hide_conflicts = Hide conflicts
sudoku_hide_conflicts_hint = The error count waits until the end, too
sudoku_key_preset = Keys
sudoku_key_preset_standard = Standard
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z, X, C and V choose digit, corner, centre and colour, and Space goes round them. Hold Shift for corner, Ctrl for centre, or both for colour.
