line_pitch = Passe par chaque point et chaque forme sans lever le doigt.
line_standing = Niveau { $level } sur { $last } · { $chapter }
line_standing_beside = Niveau { $level } · { $chapter }
line_all_solved = Les { $count } niveaux sont réussis. Place au mode Infini.
line_levels = Carte
line_back_to_map = Retour à la carte
line_map_chapters = Chapitres
line_side_chapter = Chapitre annexe
line_opens_after = Après le niveau { $level }
line_map_stop =
    { $state ->
        [locked] { $chapter }, chapitre verrouillé
       *[open] { $chapter }, niveaux réussis : { $solved } sur { $count }
    }
line_daily = Du jour
line_endless = Infini
line_editor = Éditeur
line_my_levels = Mes niveaux
line_other_ways = Autres façons de jouer
line_front_daily = Un niveau par jour
line_front_daily_begun = Commencé
line_front_daily_solved = Réussi ce jour
line_front_endless = Toujours du nouveau
line_front_mine =
    { $count ->
        [0] Aucun niveau
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
line_progress_none = Réussis un niveau, et ton avancée dans les chapitres apparaîtra ici.
line_solved_count =
    { $solved ->
        [one] { $solved } réussi
       *[other] { $solved } réussis
    } sur { $count }
line_solved_meter = Niveaux réussis
line_chapter_score = { $solved } sur { $count }
line_play_level = Jouer le niveau { $level }
line_tile =
    { $state ->
        [locked] Niveau { $level }, { $name }, verrouillé
        [solved] Niveau { $level }, { $name }, réussi
       *[open] Niveau { $level }, { $name }, ouvert
    }

line_chapter =
    { $chapter ->
       *[first-lines] Premiers traits
        [doors] Salles et portes
        [tiles] Carrelages
        [honeycomb] Alvéoles
        [courtyards] Cours et jardins
        [rings] Anneaux
        [patchwork] Patchwork
        [glass] Vitraux
        [nests] Nids
        [labyrinth] Le labyrinthe
        [numbers] Numéros
        [keys] Clés
        [currents] Courants
        [crossroads] Carrefours
        [clockwork] Horlogerie
        [whirlpools] Tourbillons
        [orrery] Le planétaire
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] Touche chaque point, traverse chaque forme une fois et évite le rouge.
        [doors] Traverse une salle autant que tu veux, mais chaque porte une seule fois.
        [tiles] Des formes qui se touchent font un dédale. N’oublie aucun carreau.
        [honeycomb] Le trait doit finir dans la forme marquée : réfléchis en partant de la fin.
        [courtyards] Le terrain libre ne s’épuise jamais. Reviens-y, et repars par un autre côté.
        [rings] Fais le tour complet, et tu coupes l’intérieur de l’extérieur.
        [patchwork] Une forme longue a beaucoup de voisines, mais ne peut en relier que deux.
        [glass] Aucun départ n’est indiqué. Repère les deux bouts avant de commencer.
        [nests] Une porte dans une forme en fait encore partie. Termine chaque forme avant d’en sortir.
        [labyrinth] Tout à la fois, et presque aucune marge.
        [numbers] Prends les numéros dans l’ordre, et évite ceux qui restent à venir.
        [keys] Un portail est un mur tant que tu n’as pas touché sa clé.
        [currents] Ne franchis les flèches que dans leur sens.
        [crossroads] Une forme à deux anneaux demande deux passages.
        [clockwork] Numéros et clés : l’ordre décide des portails ouverts.
        [whirlpools] Flèches et doubles passages : trouve le détour qui te ramène.
        [orrery] Numéros, clés, flèches et doubles passages tournent de concert.
    }
line_lesson =
    { $level ->
        [1] Trace un trait de l’anneau à l’autre point, en passant par le carré.
        [2] Ne touche jamais le rouge.
        [3] Entre dans chaque forme, mais jamais deux fois.
        [4] Une fois de l’autre côté, pas de retour possible.
        [5] Si tu sors de cette forme, tu ne pourras plus y entrer.
        [6] Traverse par un pont, et finis sur l’autre.
        [7] Une salle à une seule porte est faite pour y finir.
        [8] Passe directement d’une forme à la suivante.
        [9] Termine l’extérieur avant d’entrer.
        [10] Prends ton temps. Il n’y a pas de chrono.
        [11] Le terrain libre se traverse à volonté.
       *[12] Trouve tout le parcours avant de tracer.
    }
line_level = Niveau { $level }
line_level_title = { $level }. { $name }
line_locked = Réussis d’abord le niveau { $level }.
line_locked_beside = Un chapitre annexe ouvre trois niveaux à la fois. Réussis-en un pour en ouvrir un autre.
line_chapter_damaged = Impossible de lire les niveaux du chapitre « { $chapter } ». Ta progression est intacte.
line_new_branch = Nouveau chapitre annexe : { $chapter }
line_next_level = Niveau suivant
line_next_chapter = Chapitre suivant
line_ending = L’épilogue
line_ending_title = Le trait final
line_ending_picture = Un seul trait à travers tous les chapitres
line_ending_heading = Pas un trait de trop
line_ending_text = Tout a commencé par deux points et un carré, et ton trait vient de te sortir du labyrinthe. C’était la dernière page du livre, mais il n’y a pas de dernier niveau.
line_ending_endless = Mode Infini
line_ending_daily = Niveau du jour
line_ending_editor = Créer le tien

line_picture = Image
line_pictures_of = Images du chapitre « { $chapter } »
line_picture_of = Le trait gagnant du niveau « { $name } »
line_picture_none = Réussis ce niveau, et son image sera gardée ici.
line_picture_share = Partager
line_picture_save = Enregistrer
line_picture_previous = Image précédente
line_picture_next = Image suivante
line_picture_failed = Ce navigateur n’a pas pu créer l’image. Ta victoire reste acquise.

line_endless_intro = Chaque niveau est créé rien que pour toi, avec une solution garantie.
line_endless_name =
    { $difficulty ->
        [1] Doux
        [2] Facile
        [3] Corsé
        [4] Difficile
       *[5] Diabolique
    }
line_endless_promise =
    { $difficulty ->
        [1] Un peu de soin suffit.
        [2] Un piège à repérer.
        [3] Observe avant de tracer.
        [4] Prévois tout le parcours.
       *[5] Presque aucun trait ne gagne.
    }
line_wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
line_getting_ready = Préparation du niveau…
line_none_made = Aucun niveau n’a pu être créé cette fois. Ta progression est intacte.
line_daily_too_early = Ce jour n’est pas encore arrivé.
line_daily_today = Jouer le niveau du jour

line_board = Plateau. Les flèches déplacent le crayon, Espace le pose ou le lève, et L décrit les alentours.
line_difficulty = Difficulté { $difficulty } sur 5
line_goal_dots = Touche chaque point d’un seul trait.
line_goal_shapes = Traverse chaque forme une fois.
line_goal_shapes_final = Traverse chaque forme une fois. Finis dans celle à damier.
line_goal_both = Touche chaque point et traverse chaque forme une fois.
line_goal_both_final = Touche chaque point, traverse chaque forme une fois et finis sur le damier.
line_goal_several_rules = Passe par chaque point et chaque forme. « Comment jouer » explique les signes.
line_dots =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
line_shapes =
    { $count ->
        [one] { $count } forme
       *[other] { $count } formes
    }
line_left =
    { $count ->
        [0] Plus rien
       *[other] Encore { $things }
    }
line_left_spoken =
    { $count ->
        [0] Il ne reste rien.
       *[other] Il reste { $things }.
    }
line_missed = Ce trait a oublié { $things }.
line_touched_red = Ce trait a touché le rouge.
line_went_back = Ce trait est repassé dans une forme.
line_left_final = Ce trait a quitté la forme où il devait finir.
line_left_board = Ce trait est sorti du plateau.
line_out_of_order = Ce numéro est venu trop tôt.
line_closed_gate = Il faut d’abord la clé de ce portail.
line_wrong_way = Ce trait a pris une flèche à contresens.
line_third_visit = Cette forme n’admet que deux passages.
line_start_again = Touche le plateau pour recommencer.
line_step_back_or_start_again = Recule, ou touche pour recommencer.
line_start_again_by_keys = Retour arrière recule, Espace recommence.
line_hopeless_start = Aucun trait ne gagne depuis ce départ.
line_won = Réussi d’un seul trait.
line_resting = Repars du bout du trait, ou recule.
line_lift = Lève pour finir.
line_away_from_tip = Repars du bout du trait, ou appuie sur Refaire.
line_relaxed_on = Détente : lève le doigt, repars du bout du trait et recule à ton gré.
line_relaxed_off = Lever le doigt termine désormais le trait.
line_restart = Refaire
line_step_back = Reculer
line_options = Options
line_skip = Passer ce niveau
line_edit_copy = Modifier une copie
line_all_settings = Tous les réglages
line_solved = Réussi
line_play_again = Rejouer
line_settings_drawing = Tracé
line_relaxed = Détente
line_relaxed_hint = Lever le doigt, repartir du bout du trait et reculer
line_raised = Tracer au-dessus du doigt
line_raised_hint = Pour que ton pouce ne cache pas le bout du trait

line_first_press = Appuie sur le point dans l’anneau, sans lâcher.
line_first_shape = Sans lâcher, trace jusque dans le carré.
line_first_dot = Continue jusqu’à l’autre point.
line_first_lift = Tout y est. Lâche !

line_stat_tries = Essais
line_stat_hints = Indices
line_stat_chapter = Chapitre
line_compared_first = Voilà le résultat à battre sur ce niveau.
line_compared_new_best = Record battu. L’ancien : { $result }.
line_compared_equal = Tu égales ton record ici.
line_compared_best = Ton record ici : { $result }.
line_compared_run =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux de suite
    } au premier essai, sans indice.
line_compared_under =
    Mieux que ta moyenne ({ $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }) à cette difficulté.
line_compared_average =
    Ta moyenne à cette difficulté : { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }.

line_hint = Indice
line_hint_next = Autre indice
line_hint_line = Solution
line_hint_hide = Masquer
line_hint_waiting = Réflexion…
line_hint_none = Pas d’indice : aucun trait gagnant n’a été trouvé pour ce niveau.
line_hint_start = Pars de l’anneau.
line_hint_can_win = Jusqu’ici, ton parcours est bon.
line_hint_avoid = N’y va donc pas encore.
line_hint_lost = C’est là que ce trait a échoué.
line_hint_set_off = Pars par ici.
line_hint_go_on = Continue par ici.
line_hint_wrong_turn = Passe plutôt par ici.
line_hint_wrong_start = Pars plutôt d’ici.
line_hint_trace = Suis ce trait pour gagner.
line_hint_trace_on = Repars du bout, et suis ce trait pour gagner.

line_why_one_door = Cette salle n’a qu’une porte : il faut y commencer ou y finir.
line_why_one_neighbour = Cette forme n’a qu’un accès : il faut y commencer ou y finir.
line_why_only_start = C’est une impasse, et le trait doit finir ailleurs.
line_why_two_neighbours = Cette forme n’a que deux accès : la traverser prend les deux.
line_why_ends_in_final = Le trait doit finir sur le damier : gardes-y un accès.
line_why_lowest_number_first = Ce numéro vient en premier : atteins-le avant les autres.
line_why_key_before_gate = Ce portail reste fermé sans sa clé : va d’abord la chercher.
line_why_no_way_back = Ces flèches sont sans retour : réfléchis avant de les franchir.
line_why_leave_and_return = Cette forme demande deux passages : prévois d’y revenir.
line_why_shapes_are_spent = Une forme se ferme derrière toi : ne laisse rien qu’elle isolerait.
line_why_nothing_is_spent = Ici, rien ne se ferme derrière toi : l’ordre est libre.
line_why_cut_off = Depuis le repère, ce qui est entouré est inaccessible.
line_why_two_ends = Depuis le repère, il reste deux impasses pour une seule fin.
line_why_final_too_soon = On ne ressort pas du damier : il doit venir en dernier.
line_why_key_out_of_reach = Depuis le repère, la clé de ce portail est hors d’atteinte.
line_why_number_out_of_reach = Depuis le repère, impossible d’atteindre ce numéro à son tour.
line_why_behind_arrows = Depuis le repère, des flèches barrent l’accès à ce qui est entouré.
line_why_no_second_visit = Depuis le repère, cette forme ne peut avoir ses deux passages.
line_why_no_way_on = Depuis le repère, chaque chemin oublie quelque chose.
line_why_no_trap = Aucun piège en vue.

line_mark_at = Position du repère : { $way }.
line_pen_down = Crayon posé.
line_pen_up = Crayon levé.
line_on_red = Sur du rouge.
line_on_open_ground = En terrain libre.
line_in_shapes = Dans { $shapes }.
line_thing_edge = le bord du plateau
line_thing_red = du rouge
line_thing_dot = un point
line_thing_number = le point numéro { $order }
line_thing_key = la clé { $key }
line_thing_numbered_key = le point numéro { $order }, qui est la clé { $key }
line_thing_early = { $dot }, dont ce n’est pas encore le tour
line_thing_gate = le portail fermé de la clé { $key }
line_thing_arrow_with = une flèche dans ton sens
line_thing_arrow_against = une flèche à contresens
line_thing_twice =
    { $left ->
        [0] { $shape }, à son second passage
        [1] { $shape }, qui demande encore un passage
       *[2] { $shape }, qui demande deux passages
    }
line_thing_shape =
    { $kind ->
        [final] la forme d’arrivée { $number }
       *[plain] la forme { $number }
    }
line_thing_spent =
    { $kind ->
        [final] la forme d’arrivée { $number }, fermée
       *[plain] la forme { $number }, fermée
    }
line_thing_way_out =
    { $kind ->
        [final] la sortie de la forme d’arrivée { $number }
       *[plain] la sortie de la forme { $number }
    }
line_up = En haut
line_right = À droite
line_down = En bas
line_leftwards = À gauche
line_touching = { $heading } : { $thing }.
line_sighting = { $heading } : { $thing }, à { $steps } pas.
line_steps_up = { $steps } pas vers le haut
line_steps_right = { $steps } pas à droite
line_steps_down = { $steps } pas vers le bas
line_steps_left = { $steps } pas à gauche
line_steps_none = ici
line_nearest = Au plus près : { $thing }, { $way }.
line_nearest_none = Il ne reste rien : lève le crayon pour finir.
line_route_point = Position : { $start }.
line_route = Départ : { $start }. Parcours : { $legs }.
line_route_then = { $before }, puis { $next }

line_rule_dots = Trace un seul trait qui touche tous les points, puis lève le doigt. Il peut se croiser.
line_rule_shapes = Passe une fois dans chaque forme. Quand tu en sors, elle est coloriée et fermée.
line_rule_red = Ne touche jamais le rouge.
line_rule_final = Si une forme est à damier, le trait doit y finir.
line_rule_order = Touche les points numérotés dans l’ordre croissant. En toucher un trop tôt brise le trait.
line_rule_gate = Un portail reste rouge tant que tu n’as pas touché la clé qui porte le même signe.
line_rule_twice = Passe deux fois dans une forme à deux anneaux : sors-en, puis reviens.
line_rule_one_way = Ne franchis une rangée de flèches que dans leur sens.
line_rule_more = Reviens en arrière le long du trait pour l’effacer. Un anneau en pointillé suggère un départ. Un léger écart au bord d’une forme est toléré.
line_keys_arrows = Flèches
line_keys_shift_arrows = Maj + flèches
line_keys_diagonal = Début, Fin, Page préc., Page suiv.
line_keys_pen = Espace ou Entrée
line_keys_backspace = Retour arrière
line_move_pen = Déplacer le crayon
line_move_pen_a_little = Le déplacer un peu
line_move_pen_diagonally = Le déplacer en diagonale
line_toggle_pen = Poser ou lever le crayon
line_look_around = Décrire les alentours
