sudoku_kind = Type
sudoku_kind_classic = Classique
sudoku_rule_classic = Chaque ligne, colonne et bloc contient chaque chiffre une fois.
sudoku_rule_regions = Chaque ligne, colonne et région délimitée contient chaque chiffre une fois.
sudoku_kind_rule_killer = Les chiffres de chaque cage en pointillé sont différents, et leur total égale sa somme.
sudoku_kind_rule_x = Les deux grandes diagonales contiennent aussi chaque chiffre une fois.
sudoku_variant_level = { $kind } · Niveau { $level }
sudoku_variant_unrated = Variante sans indices
sudoku_killer_level_meaning =
    { $level ->
        [1] Grille bien garnie. Combinaisons simples.
        [2] Quelques chiffres, et la règle des 45.
        [3] Grille vide. Cases intérieures et extérieures.
        [4] Grille vide. Grandes cages et conflits.
       *[5] Grille vide. Longues sommes, motifs ardus.
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] Bien garnie. Les singletons cachés suffisent.
        [2] Singletons nus et premiers motifs.
        [3] Intersections et paires.
        [4] Peu de chiffres. Triplets, poissons et Wings.
       *[5] Peu de chiffres. Motifs ardus et chaînes.
    }

sudoku_rules = Règles
sudoku_strip_idle = Choisis une case pour voir ses combinaisons.
sudoku_cage_summary = { $sum } en { $count }
sudoku_sum = Somme { $sum }
sudoku_sum_so_far =
    Somme { $sum } + { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }
sudoku_combinations = Combinaisons de la cage
sudoku_strike_combination = Barrer { $digits }
sudoku_no_combination = Aucune combinaison
sudoku_finish = J’ai terminé
sudoku_daily_killer_level = Killer du jour · Niveau { $level }
sudoku_front_killer = Cages et sommes, plus dur au fil de la semaine
sudoku_games_daily_killer = Killer du jour · { $date }

sudoku_set_by = Par { $setter }
sudoku_rules_as_known = Les règles que Triptych connaît
sudoku_judged_by_solution = Indices, candidats et conflits sont désactivés. Tes chiffres sont seulement comparés à la solution de l’auteur.
sudoku_judged_by_nobody = Indices, candidats, conflits et vérification sont désactivés. La grille est fournie sans solution : c’est à toi de dire quand elle est résolue.
sudoku_variant_rated = Solution unique. Cote : { $rating }. Étape la plus dure : { $technique }.
sudoku_variant_beyond_hints = Solution unique. Les indices devront peut-être révéler une case en chemin.
sudoku_play_without_hints = Jouer sans indices
sudoku_rules_unknown = Indices et candidats sont désactivés, car Triptych ne connaît pas toutes les règles de cette grille.
sudoku_no_solution_to_check = Cette grille est fournie sans solution pour la vérifier.
sudoku_copy_f_puzzles = Copier le lien f-puzzles
sudoku_import_row_variant = Ligne { $line } · { $kind }

sudoku_finished_unjudged = Terminée
sudoku_unrated_sets_no_bests = Une grille sans indices n’a pas de niveau et ne compte pas pour les records.
sudoku_mark_unrated = Sans cote
sudoku_history_other_kinds = Autres variantes
sudoku_killer_not_begun = Le Killer du jour commence le { $day }.
sudoku_replay_not_kept = Cette grille n’est plus conservée. Seules les 20 dernières de chaque variante peuvent être rejouées.

sudoku_cell_cage =
    { $count ->
        [1] cage de { $sum } à elle seule
       *[other] cage de { $sum } avec { $others }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] cage à elle seule
       *[other] cage sans somme avec { $others }
    }
sudoku_cell_diagonal_falling = sur la diagonale descendante
sudoku_cell_diagonal_rising = sur la diagonale montante
sudoku_cell_extra_region = région grisée avec { $others }
sudoku_cell_thermometer =
    { $place ->
        [1] réservoir du thermomètre { $cells }
       *[other] case { $place } sur { $count } du thermomètre { $cells }
    }
sudoku_cell_arrow_circle = cercle { $circle } de la flèche { $cells }
sudoku_cell_arrow = sur la flèche { $cells } partant du cercle { $circle }
sudoku_cell_white_dot =
    { $by ->
        [1] point blanc avec { $other }
       *[other] point blanc marqué { $by } avec { $other }
    }
sudoku_cell_black_dot =
    { $by ->
        [2] point noir avec { $other }
       *[other] point noir marqué { $by } avec { $other }
    }
sudoku_cell_xv =
    { $sum ->
        [5] V avec { $other }
       *[other] X avec { $other }
    }
sudoku_cell_odd = impair
sudoku_cell_even = pair
sudoku_cell_shaded = colorée par l’auteur
sudoku_cell_drawn =
    { $figure ->
       *[line] trait passant par { $cells }
        [cage] cage dessinée autour de { $cells }
        [circle] cercle dessiné en { $cells }
        [rectangle] rectangle dessiné en { $cells }
        [text] texte en { $cells }
    }
sudoku_cell_drawn_label = { $drawn } : { $label }
