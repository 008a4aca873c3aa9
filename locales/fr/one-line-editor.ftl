line_untitled = Sans titre
line_editor_board = Plateau. Appuie sur le point d’interrogation pour connaître les touches.
line_tools = Outils
line_tool =
    { $tool ->
       *[select] Choisir
        [dot] Point
        [shape] Forme
        [red] Rouge
        [start] Départ
        [number] Numéro
        [key] Clé
        [gate] Portail
        [twice] Deux fois
        [one-way] Flèche
    }
line_rule_tools = Règles
line_reverse = Inverser
line_outline =
    { $outline ->
       *[square] Carré
        [bar] Barre
        [triangle] Triangle
        [hexagon] Hexagone
        [elbow] Coude
        [free] Libre
    }
line_play_test = Jouer
line_undo = Annuler
line_redo = Rétablir
line_zoom = Zoom
line_show_line = Voir le trait
line_duplicate = Dupliquer
line_delete = Effacer
line_snap = Aimant
line_corners = Sommets
line_turn = Pivoter
line_final = Arrivée
line_remove = Retirer
line_done = OK
line_finish = Finir
line_no_start = Sans départ
line_prompt_select = Touche un élément pour le modifier.
line_prompt_corner = Tire un sommet, ou un + pour en créer un.
line_prompt_dots = Touche le plateau pour ajouter un point.
line_prompt_sketch = Touche chaque sommet, puis le premier.
line_prompt_start = Touche l’endroit d’où partira le trait.
line_too_many_elements = Un niveau est limité à { $limit } éléments.
line_too_many_corners = Un contour est limité à { $limit } sommets.
line_too_many_keys = Un niveau est limité à { $limit } clés différentes.
line_too_few_corners = Il faut au moins trois sommets à un contour.
line_board_sides = Un côté du plateau doit mesurer de { $least } à { $most }.
line_focus_tool = Outil { $tool }
line_focus =
    { $what ->
       *[cursor] Curseur
        [corner] Sommet
        [dot] Point
        [red] Zone rouge
        [shape] Forme
        [final] Forme d’arrivée
        [one-way] Sens unique
    }, à { $x } de la gauche et { $y } du haut
line_focus_with_rules = { $place }. { $rules }
line_focus_number = Numéro { $number }.
line_focus_key = Clé { $name }.
line_focus_gate = Portail, ouvert par la clé { $name }.
line_focus_twice = Deux passages.
line_focus_way =
    { $way ->
       *[down] Il mène vers le bas.
        [up] Il mène vers le haut.
        [left] Il mène vers la gauche.
        [right] Il mène vers la droite.
    }

line_editor_help_tools = Choisis un outil et touche le plateau. Avec Forme ou Rouge, fais glisser pour obtenir la taille voulue.
line_editor_help_select = Avec Choisir, fais glisser un élément pour le déplacer, et ses poignées pour le redimensionner. Sommets permet de tirer chaque sommet, ou d’en ajouter un au milieu d’un côté. Touche de nouveau pour atteindre ce qui est dessous.
line_editor_help_rules = Dans Règles, touche un point pour le numéroter ou en faire une clé, une zone rouge pour en faire un portail, ou une forme pour exiger deux passages. Touche de nouveau pour annuler. Avec Flèche, fais glisser pour tracer un sens unique, et touche-le pour l’inverser.
line_editor_help_snap = Les éléments s’aimantent à la grille et entre eux : des formes peuvent ainsi partager un côté. Pince ou fais défiler pour zoomer.
line_editor_help_solver = Après chaque modification, le solveur indique si le niveau est faisable.
line_keys_tools = 1 à 5
line_keys_rule_tools = 6 à 9, 0
line_keys_space = Espace
line_keys_cycle = N, Maj + N
line_keys_delete = Suppr
line_keys_escape = Échap
line_keys_undo = Ctrl + Z, Ctrl + Y
line_pick_tool = Choisir un outil
line_pick_rule_tool = Choisir Numéro, Clé, Portail, Deux fois ou Flèche
line_change_rule = Numéroter un point, changer du rouge en portail, exiger deux passages ou inverser un sens unique
line_toggle_key = Changer un point en clé
line_move_selection = Déplacer la sélection ou le curseur
line_use_tool = Utiliser l’outil, ou ajouter un sommet
line_resize = Redimensionner
line_cycle = Élément ou sommet suivant ou précédent
line_let_go = Désélectionner
line_undo_redo = Annuler, rétablir
line_try_it = Tester

line_verdict = Verdict
line_checking = Analyse…
line_empty = Plateau vide
line_empty_detail = Ajoute un point ou une forme.
line_needs_fix = À corriger
line_crosses_itself = Ce contour se recoupe.
line_no_inside = Ce contour n’a pas d’intérieur.
line_gate_lacks_key = Ce portail n’a pas de clé. Ajoutes-en une avec Clé, dans Règles.
line_arrow_lacks_length = Les deux bouts de ce sens unique sont confondus.
line_nothing_to_do = Aucun objectif
line_invalid = Le niveau est injouable : { $cause }.
line_solvable = Faisable
line_tight = Trop étroit
line_tight_detail = Il y a une solution, mais pas assez de place pour un doigt.
line_unsolvable = Infaisable
line_unknown = Incertain
line_unknown_detail = Le solveur n’a pas pu essayer tous les parcours.
line_dot_off_board = Ce point est hors du plateau.
line_dot_in_red = Ce point est recouvert de rouge.
line_dot_walled_in = Ce point est emmuré.
line_shape_off_board = Cette forme est hors du plateau.
line_shape_in_red = Cette forme est recouverte de rouge.
line_shape_walled_in = Cette forme est emmurée.
line_finals_apart = Le trait ne peut pas finir dans toutes ces formes, car elles ne se chevauchent pas.
line_dead_ends = Ce sont autant d’impasses, et un trait n’a que deux bouts.
line_no_room = Le rouge recouvre tout le plateau.
line_no_route = Chaque parcours oublie quelque chose ou repasse dans une forme.
line_nothing_to_visit = Le trait n’a ni point ni forme à atteindre.
line_rule_at_fault =
    { $rule ->
       *[order] Aucun trait ne peut suivre ces numéros dans l’ordre.
        [gate] Aucun trait n’atteint les clés avant leurs portails.
        [twice] Aucun trait ne peut passer deux fois dans ces formes.
        [one-way] Chaque parcours prend une de ces flèches à contresens.
    }

line_menu = Nommer, enregistrer et partager
line_menu_title = Ce niveau
line_name = Nom
line_board_width = Largeur
line_board_height = Hauteur
line_save = Enregistrer
line_save_first_time = Ajouter à Mes niveaux
line_save_as_new = Créer une copie
line_save_choice = Enregistrer remplace « { $name } » dans Mes niveaux. Créer une copie garde les deux.
line_saving = Enregistrement dès que le solveur a répondu…
line_saved = Enregistré dans Mes niveaux.
line_saved_as_new = Copie enregistrée dans Mes niveaux.
line_not_saved = Le niveau n’a pas été enregistré. { $cause }
line_cannot_save_yet = Il ne peut pas encore être enregistré ni partagé. { $cause }
line_nothing_to_play = Il n’y a encore rien à jouer. { $cause }
line_only_in_memory = La liste Mes niveaux n’a pas pu être enregistrée : ceci disparaîtra à ton départ. Exporte-le pour le garder.
line_full = La liste Mes niveaux est pleine : elle est limitée à { $levels } niveaux ou { $megabytes } Mo. Exportes-en et supprimes-en pour faire de la place.
line_overwrite_title = Remplacer « { $name } » ?
line_overwrite = Une autre version de ce niveau est dans Mes niveaux. Remplace-la, ou garde les deux.
line_unsaved_title = Remplacer ton brouillon ?
line_unsaved = Des modifications du niveau « { $name } » ne sont pas dans Mes niveaux.
line_keep_editing = Le garder
line_replace = Remplacer
line_save_it_first = Enregistrer avant
line_new_level = Nouveau niveau
line_blank_board = Plateau vide
line_from_copy = Ou pars d’une copie

line_no_levels = Aucun niveau pour l’instant. Crées-en un dans l’éditeur, ou importe un fichier.
line_open_editor = Ouvrir l’éditeur
line_show_more = Voir plus
line_rating = Difficulté { $difficulty }
line_rating_unknown = Difficulté inconnue
line_options_for = Options : { $name }
line_saved_level = Niveau enregistré
line_edit = Modifier
line_share_link = Partager
line_export = Exporter
line_export_all = Tout exporter
line_delete_title = Effacer ce niveau ?
line_delete_warning = « { $name } » disparaîtra de Mes niveaux. Les liens déjà partagés resteront valables.
line_drafts = Brouillons d’une sauvegarde
line_edit_named = Modifier { $name }
line_delete_named = Effacer { $name }
line_delete_draft_title = Effacer ce brouillon ?
line_delete_draft_warning = « { $name } » disparaîtra de cet appareil.
line_import = Importer des niveaux
line_import_hint = Un fichier JSON d’un ou plusieurs niveaux
line_reading = Lecture du fichier…
line_added =
    { $count ->
        [0] Rien n’a été ajouté.
        [one] { $count } niveau ajouté.
       *[other] { $count } niveaux ajoutés.
    }
line_already_there =
    { $count ->
        [one] { $count } était déjà dans Mes niveaux.
       *[other] { $count } étaient déjà dans Mes niveaux.
    }
line_did_not_fit =
    La place a manqué pour { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }.
line_not_imported = Ce fichier n’a pas été importé : { $cause }.
line_skipped = Ignoré : { $entry }.
line_skipped_more =
    Et { $count ->
        [one] { $count } autre ignoré
       *[other] { $count } autres ignorés
    }.

line_play_game = Jouer à Un trait
line_not_in_my_levels = Ce niveau n’est pas dans Mes niveaux sur cet appareil. Pour transmettre un niveau, utilise son bouton Partager.
line_warning_unsolvable = Ce niveau n’a pas de solution.
line_warning_tight = Ce niveau est peut-être trop étroit pour un doigt.
line_link_incomplete = Ce lien est incomplet : sa fin a été coupée. Redemande-le, et copie-le en entier.
line_link_damaged = Ce lien est endommagé : il a été altéré en route. Redemande-le.
line_link_too_large = Ce lien est trop volumineux pour être un niveau.
line_link_newer = Ce lien vient d’une version plus récente de Triptych. Mets l’appli à jour pour l’ouvrir.
line_link_invalid = Le niveau de ce lien est injouable : { $cause }.

line_file_too_large = il dépasse la limite de { $megabytes } Mo
line_file_too_many = il contient { $count } niveaux, et la limite est de { $limit }
line_file_empty = il ne contient aucun niveau
line_file_cut_off = le JSON n’est pas valide, car il en manque la fin
line_file_not_json = le JSON n’est pas valide à la ligne { $line }, colonne { $column }
line_in_level = niveau { $id } : { $cause }
line_in_entry = entrée { $place } : { $cause }
line_in_element = élément { $id } : { $cause }
line_fault_not_a_level = ce n’est pas un niveau, qui doit avoir « id », « name », un plateau et « elements »
line_fault_repeated = un même champ figure deux fois
line_fault_missing = il manque « { $field } »
line_fault_number = « { $field } » doit être un nombre, sans guillemets
line_fault_text = « { $field } » doit être un texte entre guillemets
line_fault_flag = « { $field } » doit valoir true ou false
line_fault_list = « { $field } » doit être une liste entre crochets
line_fault_point = « { $field } » doit avoir des nombres pour « x » et « y »
line_fault_element_id = l’entrée { $place } de la liste « elements » doit avoir un nombre entier pour « id »
line_fault_type = « type » doit valoir dot, shape, red-area ou one-way, et non « { $name } »
line_fault_unknown_rule = « { $field } » n’est pas une règle connue de cette version
line_fault_misplaced_rule = « { $field } » est une règle pour un autre type d’élément
line_fault_id = « id » doit être un entier strictement positif
line_fault_name = le nom doit compter de 1 à { $limit } caractères
line_fault_difficulty = « difficulty » doit valoir de 1 à 5
line_fault_board = « boardWidth » et « boardHeight » doivent être positifs, de 0,001 à 1 000 000
line_fault_no_elements = il n’y a aucun élément
line_fault_elements = il y a { $count } éléments, et la limite est de { $limit }
line_fault_all_vertices = il y a { $count } sommets en tout, et la limite est de { $limit }
line_fault_path = « solutionPath » compte { $count } points, et la limite est de { $limit }
line_fault_far = une coordonnée dépasse la limite de 1 000 000
line_fault_same_id = un autre élément a le même identifiant
line_fault_radius = son rayon doit être strictement positif, et ne pas dépasser 1 000 000
line_fault_few_vertices = il faut au moins 3 sommets distincts
line_fault_vertices = il a { $count } sommets, et la limite est de { $limit }
line_fault_flat = tous ses sommets sont alignés, sa surface est donc nulle
line_fault_crosses = son contour se recoupe
line_fault_order = « order » doit être un entier de 1 à { $limit }
line_fault_same_order = un autre point porte aussi le numéro { $order }
line_fault_key_name = le nom d’une clé doit compter de 1 à { $limit } caractères
line_fault_no_key = aucun point ne porte la clé « { $name } » qui ouvre ce portail
line_fault_visits = « visits » doit valoir 1 ou 2
line_fault_no_length = « from » et « to » sont le même point
