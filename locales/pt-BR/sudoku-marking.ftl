sudoku_cell_separator = ,{ " " }
sudoku_cell_place = Linha { $row }, coluna { $column }
sudoku_cell_empty = vazia
sudoku_cell_clue = pista { $digit }
sudoku_cell_notes = notas { $digits }
sudoku_cell_struck = riscados { $digits }
sudoku_cell_placed = marcado como resposta: { $digits }
sudoku_cell_corners = marcas de canto { $digits }
sudoku_cell_tint = { $digit } em { $colour }
sudoku_cell_colours = pintada de { $colours }
sudoku_cell_highlighted = destacada
sudoku_cell_conflict = conflito
sudoku_colour_name =
    { $number ->
        [1] vermelho
        [2] laranja
        [3] amarelo
        [4] verde
        [5] turquesa
        [6] azul
        [7] roxo
        [8] rosa
       *[9] cinza
    }
sudoku_colour_key = { $digit }, { $colour }
sudoku_tool_marking = Marcas
sudoku_tool_digit = Número
sudoku_tool_corner = Canto
sudoku_tool_colour = Cor
sudoku_tool_tint = Tingir
sudoku_tool_strike = Riscar
sudoku_tool_highlight = Destacar
sudoku_tool_pairs = Pares
sudoku_tool_select = Seleção
sudoku_command_corners = Marcas de canto
sudoku_command_colours = Pintar células
sudoku_command_tint = Tingir um candidato
sudoku_command_strike = Riscar candidatos automáticos
sudoku_command_highlight = Destacar um número
sudoku_command_pairs = Destacar células de dois candidatos
sudoku_command_matching = Selecionar células iguais
sudoku_mode_digit = Números
sudoku_mode_corner = Marcas de canto
sudoku_mode_notes = Notas
sudoku_mode_colour = Cores
sudoku_mode_choosing_tint = Escolha uma cor
sudoku_mode_tint = Tingir candidato de { $colour }
sudoku_mode_strike = Riscar um candidato
sudoku_mode_highlight = Destacar um número
sudoku_cells_selected =
    { $count ->
        [1] { $count } célula selecionada
       *[other] { $count } células selecionadas
    }.
sudoku_cells_highlighted =
    { $count ->
        [0] Nenhuma célula destacada
        [1] { $count } célula destacada
       *[other] { $count } células destacadas
    }.
sudoku_cells_marked = Seleção de { $count } células marcada.
sudoku_wrong_marks =
    Seus números estão certos, mas falta a resposta nas notas { $count ->
        [1] da célula selecionada
       *[other] das { $count } células selecionadas
    }.
sudoku_help_selecting = Arraste para selecionar várias células: o número vira nota em todas. Um toque longo ou clique duplo seleciona as células iguais.
sudoku_help_marking = Marcas abre as marcas de canto, as cores e os destaques. Tingir colore um só candidato, Riscar elimina um candidato automático, Pares mostra as células com dois candidatos, e Seleção faz cada toque somar uma célula. As ferramentas que não cabem na tela ficam no menu.
sudoku_keys_extend = Shift+Setas
sudoku_help_extend = Selecionar mais células
sudoku_keys_all = Ctrl+A
sudoku_help_all = Selecionar todas as células
sudoku_help_corner = Fazer marca de canto
sudoku_keys_centre = Ctrl+1–9
sudoku_keys_colour = Ctrl+Shift+1–9
sudoku_help_colour = Pintar as células
sudoku_help_layers = Número, canto, notas, cor
sudoku_keys_cycle = Espaço
sudoku_help_cycle = Próxima dessas camadas
sudoku_hide_conflicts = Ocultar conflitos
sudoku_hide_conflicts_hint = A contagem de erros também fica para o fim
sudoku_key_preset = Teclas
sudoku_key_preset_standard = Padrão
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z, X, C e V escolhem número, canto, centro e cor, e Espaço alterna entre eles. Segure Shift para canto, Ctrl para centro ou os dois para cor.
