sudoku_import_title = Importer un Sudoku
sudoku_import_from = Source
sudoku_import_from_text = Texte ou fichier
sudoku_import_from_typing = Saisie
sudoku_import_reading = Lecture…
sudoku_import_text_label = Texte de la grille
sudoku_import_text_placeholder = Colle une ligne de 81 caractères, un lien, une variante f-puzzles, une grille de forum ou des lignes d’un tableur
sudoku_import_read_text = Lire le texte
sudoku_import_open_file = Ouvrir un fichier
sudoku_import_file_hint = Texte, CSV, JSON, f-puzzles, .sdk, .sdx, .ss, .sdm ou OpenSudoku, jusqu’à { $megabytes } Mo
sudoku_import_puzzle_count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
sudoku_import_previous_page = Page précédente
sudoku_import_next_page = Page suivante
sudoku_import_page = Page
sudoku_import_untitled = Grille { $number }
sudoku_import_row =
    Ligne { $line } · { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
sudoku_import_row_unreadable = Ligne { $line } · illisible
sudoku_import_typed_board = Chiffres donnés
sudoku_import_clear = Vider
sudoku_import_use_typed = Valider la grille
sudoku_import_typing_help = Chaque chiffre fait passer à la case suivante. Effacer, 0 ou un point laisse la case vide.

sudoku_import_verdict_title = Import
sudoku_import_rated = { $count } chiffres donnés. Cote : { $rating }. Étape la plus dure : { $technique }.
sudoku_import_beyond_hints = { $count } chiffres donnés. La solution est unique, mais hors de portée des indices.
sudoku_import_saved_game =
    C’est une partie enregistrée, avec { $count ->
        [one] { $count } chiffre déjà placé
       *[other] { $count } chiffres déjà placés
    }.
sudoku_import_play = Jouer
sudoku_import_continue = Continuer la partie
sudoku_import_start_afresh = Recommencer
sudoku_import_grid_as_read = La grille telle qu’elle a été lue
sudoku_import_game_untouched = Ta partie en cours est inchangée.

sudoku_import_too_large = La limite de { $megabytes } Mo est dépassée. Découpe le contenu et réessaie.
sudoku_import_too_many = La limite de { $limit } grilles est dépassée.
sudoku_import_not_text = C’est un classeur ou une archive, pas du texte. Enregistre la feuille en CSV, ou copie-colle ses cellules.
sudoku_import_nothing_found = Aucune grille trouvée. Il faut 81 cases sur une ligne, ou neuf lignes de neuf, avec . ou 0 pour une case vide.

sudoku_import_spelled =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
sudoku_import_too_short =
    La grille de la ligne { $line } est trop courte : elle a { $count ->
        [1] une case
        [one] { $spelled } case
       *[other] { $spelled } cases
    } au lieu de 81.
sudoku_import_too_long = La grille de la ligne { $line } est trop longue : elle a { $count } cases au lieu de 81.
sudoku_import_row_count =
    La grille de la ligne { $line } a { $count ->
        [1] une ligne
        [one] { $spelled } ligne
       *[other] { $spelled } lignes
    } au lieu de neuf.
sudoku_import_row_length =
    La grille de la ligne { $line } a { $count ->
        [1] une case
        [one] { $spelled } case
       *[other] { $spelled } cases
    } au lieu de neuf dans sa ligne { $row } (ligne { $row_line } du texte).
sudoku_import_stray = La grille de la ligne { $line } contient « { $text } » dans sa ligne { $row }, colonne { $column } : ce n’est ni un chiffre ni une case vide.
sudoku_import_unclear_edge = La grille de la ligne { $line } a des lignes vides au-dessus et au-dessous : ses limites sont ambiguës. Écris 0 dans une case vide de sa première et de sa dernière ligne.
sudoku_import_broken_xml = Le XML est incorrect ou tronqué à la ligne { $line }. Exporte de nouveau le fichier.
sudoku_import_open_sudoku = La partie OpenSudoku de la ligne { $line } n’a pas 81 cases complètes. Exporte-la de nouveau.
sudoku_import_sudoku_exchange = Le lien SudokuExchange de la ligne { $line } ne contient pas 81 cases. Recopie le lien en entier, ou les 81 chiffres de la grille.
sudoku_import_sudoku_wiki = Le code SudokuWiki de la ligne { $line } est tronqué, ou n’est pas celui d’un Sudoku classique. Copie plutôt les 81 chiffres de la grille.
sudoku_import_forge_unreadable = grilles illisibles : { $count } sur { $total }

sudoku_import_already_full = Cette grille est déjà pleine : il n’y a rien à résoudre.
sudoku_import_several_solutions = Cette grille a plusieurs solutions : la case en ligne { $row }, colonne { $column } peut valoir { $digits }. Il manque peut-être un chiffre donné.
sudoku_import_too_few_clues =
    Cette grille a plusieurs solutions : la case en ligne { $row }, colonne { $column } peut valoir { $digits }. Elle a { $count ->
        [one] { $spelled } chiffre donné
       *[other] { $spelled } chiffres donnés
    }, et il en faut au moins { $fewest }.
sudoku_import_repeat = Les chiffres donnés se contredisent : le { $digit } figure deux fois dans { $house }, en { $first } et en { $second }.
sudoku_import_no_digit_fits = Cette grille n’a pas de solution : aucun chiffre ne convient en ligne { $row }, colonne { $column }.
sudoku_import_fits_nowhere = Cette grille n’a pas de solution : le { $digit } n’a aucune place dans { $house }.
sudoku_import_wrong_clue = Cette grille n’a pas de solution. Cherche un chiffre donné erroné en { $cells }.
