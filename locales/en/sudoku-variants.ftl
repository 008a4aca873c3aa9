### Sudoku variants: their houses, rules and hints.

sudoku_region = region { $number }
sudoku_diagonal_falling = the diagonal from the top left
sudoku_diagonal_rising = the diagonal from the bottom left
sudoku_extra_region = the shaded region at { $cell }
