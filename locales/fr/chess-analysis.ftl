analysis_title = Analyse
analysis_link = « Et si… ? » Le moteur répond
analysis_analyse = Analyser
analysis_bar = Évaluation
analysis_lines = Meilleures variantes du moteur
analysis_no_line = Aucune variante
analysis_moves = Coups et variantes
analysis_no_moves = Joue un coup, ou ouvre un FEN ou un PGN.
analysis_turn_on = Activer le moteur
analysis_impossible = Aucune partie ne peut mener à cette position : le moteur ne peut pas l’évaluer.

analysis_white_leads = +{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_black_leads = −{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_level = { NUMBER($pawns, minimumFractionDigits: 1) }
analysis_white_mates = #{ $moves }
analysis_black_mates = #−{ $moves }
analysis_scored = { $score } · Profondeur { $depth }
analysis_mated = Mat : les { $side } gagnent
analysis_drawn = La partie est nulle
analysis_say_line = { $score } : { $moves }.
analysis_at_start = Position de départ.

analysis_open = Ouvrir
analysis_open_title = Ouvrir une position ou une partie
analysis_paste = Colle un FEN ou un PGN
analysis_replaces = Il remplacera les coups de l’échiquier.
analysis_new_game = Position initiale
analysis_refused = Ouverture impossible : { $cause }.
analysis_not_chess = ce n’est ni un FEN ni un PGN
analysis_too_long = la limite de { $moves } coups ou de { $megabytes } Mo est dépassée
analysis_first_game = Il y a plusieurs parties : voici la première.
analysis_cut =
    { $count ->
        [one] { $count } variante s’interrompt sur un coup injouable.
       *[other] { $count } variantes s’interrompent sur des coups injouables.
    }
analysis_bad_address = Ce lien ne contient aucune position jouable. Voici ta dernière analyse.
analysis_full = L’échiquier retient { $moves } coups au plus. Supprime une variante pour continuer.

analysis_more = Partage et options
analysis_copy_fen = Copier le FEN
analysis_copy_pgn = Copier le PGN
analysis_lichess = Ouvrir sur Lichess
analysis_promote = En faire la ligne principale
analysis_delete = Supprimer à partir d’ici
analysis_engine = Moteur
analysis_engine_hint = Stockfish tourne sur cet appareil.

analysis_puzzle = Problème
analysis_puzzle_title = En faire un problème
analysis_play_first = Joue d’abord la solution sur l’échiquier, avec les réponses de l’adversaire.
analysis_sound = Un problème est correct s’il force le mat le plus rapide, ou si chacun de ses coups est le seul à gagner ou à sauver la partie.
analysis_first_move = Premier coup à trouver
analysis_last_move = Dernier coup à trouver
analysis_own_title = Titre (facultatif)
analysis_check_and_add = Vérifier et ajouter
analysis_checking = Vérification…
analysis_unsound = Cette suite est incorrecte : { $flaw }. Les coups sont comptés à partir du premier à trouver.
analysis_added = La suite est correcte. Elle est dans ta collection « Mes problèmes ».
analysis_play_it = Le jouer
analysis_collection = Mes problèmes
analysis_collection_description = Créés sur l’échiquier d’analyse.

analysis_help_moves = Joue pour les deux camps. Un coup qui s’écarte de la ligne ouvre une variante, et la liste te mène à n’importe quel coup.
analysis_help_engine = La barre et les chiffres prennent le point de vue des Blancs : +1,0 vaut environ un pion d’avance, et #3 un mat en trois. La flèche montre le meilleur coup. Appuie sur l’une des trois variantes pour en jouer le premier coup.
analysis_help_puzzle = Pour créer un problème, joue sa solution sur l’échiquier, puis appuie sur Problème.
analysis_keys_across = Gauche, Droite
analysis_keys_up_down = Haut, Bas
analysis_keys_ends = Début, Fin
analysis_key_step = Reculer ou avancer
analysis_key_alternatives = Autre variante à la place de ce coup
analysis_key_ends = Position de départ ou fin de la variante
analysis_key_lines = Jouer un des coups du moteur
analysis_key_engine = Activer ou couper le moteur
analysis_key_read = Énoncer les variantes et les pièces

board_draw = Dessiner
board_help_drawing = Avec le bouton droit, fais glisser pour une flèche et clique pour un cercle. Au doigt ou au clavier, active d’abord Dessiner. Refais le même geste pour effacer.
board_colours = Couleurs
board_green = Vert
board_brown = Brun
board_blue = Bleu
board_grey = Gris
board_pieces = Pièces
board_classic = Classique
board_celtic = Celtique
board_spatial = Spatial
board_coordinates = Coordonnées
chess_settings_board = Échiquier
