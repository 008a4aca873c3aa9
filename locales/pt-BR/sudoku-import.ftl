sudoku_import_title = Importar sudoku
sudoku_import_from = Origem
sudoku_import_from_text = Texto ou arquivo
sudoku_import_from_typing = Digitar
sudoku_import_reading = Lendo…
sudoku_import_text_label = Texto do sudoku
sudoku_import_text_placeholder = Cole uma linha de 81 caracteres, um link, uma variante do f-puzzles, uma grade de fórum ou linhas de uma planilha
sudoku_import_read_text = Ler o texto
sudoku_import_open_file = Abrir arquivo
sudoku_import_file_hint = Texto, CSV, JSON, f-puzzles, .sdk, .sdx, .ss, .sdm ou OpenSudoku, de até { $megabytes } MB
sudoku_import_puzzle_count =
    { $count ->
        [1] { $count } sudoku
       *[other] { $count } sudokus
    }
sudoku_import_previous_page = Página anterior
sudoku_import_next_page = Próxima página
sudoku_import_page = Página
sudoku_import_untitled = Sudoku { $number }
sudoku_import_row =
    Linha { $line } · { $count ->
        [1] { $count } pista
       *[other] { $count } pistas
    }
sudoku_import_row_unreadable = Linha { $line } · ilegível
sudoku_import_typed_board = Pistas
sudoku_import_clear = Limpar
sudoku_import_use_typed = Usar estas pistas
sudoku_import_typing_help = Cada número passa para a célula seguinte. Apagar, 0 ou ponto deixa a célula vazia.
sudoku_import_verdict_title = Importar
sudoku_import_rated = { $count } pistas. Dificuldade { $rating }. Passo mais difícil: { $technique }.
sudoku_import_beyond_hints = { $count } pistas. Tem solução única, mas vai além das dicas.
sudoku_import_saved_game =
    Este é um jogo salvo, com { $count ->
        [1] { $count } número preenchido
       *[other] { $count } números preenchidos
    }.
sudoku_import_play = Jogar
sudoku_import_continue = Continuar o jogo
sudoku_import_start_afresh = Começar do zero
sudoku_import_grid_as_read = A grade, como foi lida
sudoku_import_game_untouched = Seu jogo atual está intacto.
sudoku_import_too_large = Isto passa do limite de { $megabytes } MB. Divida e tente de novo.
sudoku_import_too_many = Isto passa do limite de { $limit } sudokus.
sudoku_import_not_text = Isto é uma planilha ou um arquivo compactado, e não texto. Salve a planilha como CSV, ou copie e cole as células.
sudoku_import_nothing_found = Nenhum sudoku foi encontrado. Use 81 células em uma linha, ou nove linhas de nove, com . ou 0 nas células vazias.
sudoku_import_spelled =
    { $count ->
        [0] zero
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
sudoku_import_too_short =
    O sudoku da linha { $line } é curto demais: tem { $spelled } { $count ->
        [1] célula
       *[other] células
    } em vez de 81.
sudoku_import_too_long = O sudoku da linha { $line } é longo demais: tem { $count } células em vez de 81.
sudoku_import_row_count =
    O sudoku da linha { $line } do texto tem { $spelled } { $count ->
        [1] linha
       *[other] linhas
    } em vez de nove.
sudoku_import_row_length =
    O sudoku da linha { $line } do texto tem { $spelled } { $count ->
        [1] célula
       *[other] células
    } em vez de nove na linha { $row } da grade (linha { $row_line } do texto).
sudoku_import_stray = O sudoku da linha { $line } do texto tem “{ $text }” na linha { $row }, coluna { $column } da grade, e isso não é número nem célula vazia.
sudoku_import_unclear_edge = O sudoku da linha { $line } tem linhas vazias acima e abaixo, então não se sabe onde ele começa. Escreva 0 em uma célula vazia da primeira e da última linha dele.
sudoku_import_broken_xml = O XML está danificado ou incompleto na linha { $line }. Exporte o arquivo de novo.
sudoku_import_open_sudoku = O jogo do OpenSudoku da linha { $line } não tem 81 células completas. Exporte-o de novo.
sudoku_import_sudoku_exchange = O link do SudokuExchange da linha { $line } não tem 81 células. Copie de novo o link inteiro ou os 81 números do sudoku.
sudoku_import_sudoku_wiki = O código do SudokuWiki da linha { $line } está incompleto ou não é de um sudoku clássico. Copie os 81 números do sudoku.
sudoku_import_forge_unreadable = não foi possível ler { $count } de { $total } sudokus
sudoku_import_already_full = Esta grade já está completa: não há o que resolver.
sudoku_import_several_solutions = Este sudoku tem mais de uma solução: a célula da linha { $row }, coluna { $column } pode ser { $digits }. Talvez falte uma pista.
sudoku_import_too_few_clues =
    Este sudoku tem mais de uma solução: a célula da linha { $row }, coluna { $column } pode ser { $digits }. Ele tem { $spelled } { $count ->
        [1] pista
       *[other] pistas
    }, e são necessárias pelo menos { $fewest }.
sudoku_import_repeat = As pistas se contradizem: o { $digit } aparece duas vezes { FORM($house, "in") }, em { $first } e { $second }.
sudoku_import_no_digit_fits = Este sudoku não tem solução: nenhum número cabe na linha { $row }, coluna { $column }.
sudoku_import_fits_nowhere = Este sudoku não tem solução: o { $digit } não cabe em nenhum lugar { FORM($house, "of") }.
sudoku_import_wrong_clue = Este sudoku não tem solução. Veja se há uma pista errada em { $cells }.
