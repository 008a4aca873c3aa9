sudoku_cell_separator = ,{ " " }
sudoku_cell_place = Ligne { $row }, colonne { $column }
sudoku_cell_empty = vide
sudoku_cell_clue = { $digit } donné
sudoku_cell_notes = notes { $digits }
sudoku_cell_struck = barré : { $digits }
sudoku_cell_placed = marqué comme réponse : { $digits }
sudoku_cell_corners = notes de coin { $digits }
sudoku_cell_tint = { $digit } en { $colour }
sudoku_cell_colours = coloriée en { $colours }
sudoku_cell_highlighted = surlignée
sudoku_cell_conflict = conflit

sudoku_colour_name =
    { $number ->
        [1] rouge
        [2] orange
        [3] jaune
        [4] vert
        [5] turquoise
        [6] bleu
        [7] violet
        [8] rose
       *[9] gris
    }
sudoku_colour_key = { $digit }, { $colour }

sudoku_tool_marking = Marques
sudoku_tool_digit = Chiffre
sudoku_tool_corner = Coin
sudoku_tool_colour = Couleur
sudoku_tool_tint = Teinter
sudoku_tool_strike = Barrer
sudoku_tool_highlight = Surligner
sudoku_tool_pairs = Paires
sudoku_tool_select = Sélection

sudoku_command_corners = Notes de coin
sudoku_command_colours = Colorier des cases
sudoku_command_tint = Teinter un candidat
sudoku_command_strike = Barrer des candidats auto
sudoku_command_highlight = Surligner un chiffre
sudoku_command_pairs = Surligner les cases à deux candidats
sudoku_command_matching = Sélectionner les cases semblables

sudoku_mode_digit = Chiffres
sudoku_mode_corner = Notes de coin
sudoku_mode_notes = Notes
sudoku_mode_colour = Couleurs
sudoku_mode_choosing_tint = Choisis une couleur
sudoku_mode_tint = Teinte un candidat en { $colour }
sudoku_mode_strike = Barre un candidat
sudoku_mode_highlight = Surligne un chiffre

sudoku_cells_selected =
    { $count ->
        [one] { $count } case sélectionnée.
       *[other] { $count } cases sélectionnées.
    }
sudoku_cells_highlighted =
    { $count ->
        [0] Aucune case surlignée.
        [one] { $count } case surlignée.
       *[other] { $count } cases surlignées.
    }
sudoku_cells_marked = Sélection de { $count } cases marquée.
sudoku_wrong_marks =
    Tes chiffres sont justes, mais le bon chiffre manque dans les notes { $count ->
        [one] de la case sélectionnée
       *[other] des { $count } cases sélectionnées
    }.

sudoku_help_selecting = Fais glisser pour sélectionner plusieurs cases : un chiffre devient alors une note dans chacune. Un appui long ou un double clic sélectionne les cases semblables.
sudoku_help_marking = Marques donne accès aux notes de coin, aux couleurs et au surlignage. Teinter colore un seul candidat, Barrer exclut un candidat automatique, Paires montre les cases à deux candidats, et avec Sélection, chaque appui ajoute une case. Les outils qui ne tiennent pas à l’écran sont dans le menu.
sudoku_keys_extend = Maj+Flèches
sudoku_help_extend = Étendre la sélection
sudoku_keys_all = Ctrl+A
sudoku_help_all = Tout sélectionner
sudoku_help_corner = Écrire une note de coin
sudoku_keys_centre = Ctrl+1–9
sudoku_keys_colour = Ctrl+Maj+1–9
sudoku_help_colour = Colorier les cases
sudoku_help_layers = Chiffre, coin, notes, couleur
sudoku_keys_cycle = Espace
sudoku_help_cycle = Passer au mode suivant

sudoku_hide_conflicts = Masquer les conflits
sudoku_hide_conflicts_hint = Le nombre d’erreurs attend aussi la fin
sudoku_key_preset = Touches
sudoku_key_preset_standard = Standard
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z, X, C et V choisissent chiffre, coin, centre et couleur, et Espace passe de l’un à l’autre. Maintiens Maj pour le coin, Ctrl pour le centre, ou les deux pour la couleur.
