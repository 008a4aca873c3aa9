chess_import_unreadable = le fichier est illisible
chess_import_empty = le fichier est vide
chess_import_unknown_format = ce n’est pas un fichier JSON, PGN, EPD, CSV ou Lucas Chess : il ne commence pas par une position d’échecs
chess_import_zip = c’est une archive ZIP ou une feuille de calcul : décompresse-la, ou enregistre-la en CSV
chess_import_spreadsheet = c’est une feuille de calcul : enregistre-la en CSV
chess_import_archive = c’est une archive { $kind } : décompresse-la d’abord
chess_import_damaged_archive = les données compressées sont endommagées ou tronquées, télécharge-les de nouveau
chess_import_large_window = il faut plus de { $limit } Mo de mémoire pour ouvrir ce fichier, décompresse-le d’abord
chess_import_json_cut_short = le JSON est incorrect à la ligne { $line } : le fichier s’arrête avant son dernier crochet ou sa dernière accolade
chess_import_json_text_after_end = le JSON est incorrect à la ligne { $line } : du texte suit sa fin
chess_import_json_no_name = le JSON est incorrect à la ligne { $line } : il manque un nom entre guillemets suivi d’un deux-points
chess_import_json_no_value = le JSON est incorrect à la ligne { $line } : il manque une valeur
chess_import_json_bad_value = le JSON est incorrect à la ligne { $line } : cette valeur est non valide, trop grande ou trop imbriquée
chess_import_json_unclosed_quote = le JSON est incorrect à la ligne { $line } : un guillemet n’est jamais fermé
chess_import_not_puzzles = ce JSON n’est ni une liste de problèmes ni une collection avec une liste « puzzles »
chess_import_no_moves_column = l’en-tête de la ligne { $line } n’a pas de colonne « Moves »
chess_import_long_entry = l’entrée de la ligne { $line } dépasse la limite de { $limit } Mo
chess_import_too_large = le fichier dépasse la limite de { $limit } Go de texte
chess_import_too_many_puzzles =
    le fichier dépasse la limite de { $limit ->
        [one] { $limit } million
       *[other] { $limit } millions
    } de problèmes
chess_import_languages = les initiales des pièces conviennent à plusieurs langues, qui donnent des coups différents : { $languages }

chess_import_english = Anglais ({ $letters })
chess_import_german = Allemand ({ $letters })
chess_import_dutch = Néerlandais ({ $letters })
chess_import_french = Français ({ $letters })
chess_import_spanish = Espagnol ou italien ({ $letters })

chess_import_bad_move = « { $text } » { $fault }
chess_import_null_move = un camp passe son tour, ce que les règles interdisent
chess_import_no_moves = il n’y a aucun coup
chess_import_only_opponents_move = le seul coup est celui de l’adversaire
chess_import_long_line = une suite dépasse { $limit } coups
chess_import_too_many_parts = il y a plus de { $limit } coups ou valeurs
chess_import_too_much_text = il y a plus de { $limit } Ko de texte
chess_import_repeated_id = un problème précédent a déjà l’identifiant « { $id } »
chess_import_not_standard = c’est la variante { $name }, et non des échecs classiques
chess_import_no_fen = sans balise FEN, c’est une partie entière et non un problème
chess_import_no_best_move = aucun meilleur coup (bm) n’est indiqué
chess_import_unclosed_comment = l’accolade « { "{" } » d’un commentaire n’est jamais fermée
chess_import_unclosed_variation = la parenthèse « ( » d’une variante n’est jamais fermée
chess_import_unopened_variation = une parenthèse « ) » ne ferme aucune variante
chess_import_too_deep = les variantes ou les crochets sont imbriqués sur plus de { $limit } niveaux
chess_import_invalid_json = le JSON n’est pas valide à la ligne { $line }
chess_import_not_an_object = ce n’est pas un objet JSON
chess_import_not_text = le champ « { $field } » n’est pas du texte
chess_import_not_texts = le champ « { $field } » n’est pas une liste de textes
chess_import_not_objects = le champ « { $field } » n’est pas une liste d’objets
chess_import_unknown_difficulty = la difficulté « { $name } » n’est ni beginner, ni intermediate, ni advanced

chess_import_line = ligne { $line }
chess_import_game_at_line = partie { $number }, ligne { $line }
chess_import_puzzle_at_line = problème { $number }, ligne { $line }
chess_import_named_place = { $place } (« { $name } »)
chess_import_skipped = Entrée ignorée, { $place } : { $fault }
chess_import_variant_left_out = Variante écartée, { $place } : { $fault }
chess_import_tally =
    { $imported ->
        [one] { $imported } problème importé
       *[other] { $imported } problèmes importés
    }{ $skipped ->
        [0] { "" }
        [one] , { $skipped } ignoré
       *[other] , { $skipped } ignorés
    }{ $filtered ->
        [0] { "" }
       *[other] , { $filtered } hors filtre
    }{ $variants ->
        [0] { "" }
        [one] , { $variants } variante écartée
       *[other] , { $variants } variantes écartées
    }

chess_import_not_a_number = « { $text } » n’est pas un nombre entier.
chess_import_ratings_crossed = Le classement minimal dépasse le maximal.

chess_import_forge_refused = impossible d’importer { $file } : { $cause }
chess_import_forge_choose_language = impossible d’importer { $file } : { $cause }. Précise la langue avec --language (en, de, nl, fr, es ou it)
chess_import_forge_no_puzzle = { $file } ne contient aucun problème à importer
