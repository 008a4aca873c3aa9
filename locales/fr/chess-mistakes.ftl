mistakes_of = Erreurs : { $name }
mistakes_description = Les positions où une partie a mal tourné. Trouve mieux dans chacune.
mistakes_found =
    { $puzzles ->
        [one] { $puzzles } problème tiré
       *[other] { $puzzles } problèmes tirés
    } de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

mistakes_not_games = le fichier ne contient aucune partie en PGN
mistakes_too_large = la limite de { $megabytes } Mo ou de { $games } parties est dépassée, exportes-en moins à la fois

mistakes_added =
    { $count ->
        [0] Aucune nouvelle partie.
        [one] { $count } nouvelle partie.
       *[other] { $count } nouvelles parties.
    }
mistakes_known =
    { $count ->
        [one] { $count } partie était déjà là.
       *[other] { $count } parties étaient déjà là.
    }
mistakes_variants =
    { $count ->
        [one] { $count } partie de Chess960 ou d’une autre variante a été ignorée.
       *[other] { $count } parties de Chess960 ou d’autres variantes ont été ignorées.
    }
mistakes_others =
    { $count ->
        [one] { $count } partie oppose d’autres joueurs.
       *[other] { $count } parties opposent d’autres joueurs.
    }
mistakes_skipped =
    { $count ->
        [one] { $count } partie n’a pas pu être rejouée jusqu’au bout.
       *[other] { $count } parties n’ont pas pu être rejouées jusqu’au bout.
    }
mistakes_left_out =
    Pas encore de place pour { $count ->
        [one] la partie la plus ancienne
       *[other] les { $count } parties les plus anciennes
    } : ajoute de nouveau le fichier une fois celles-ci examinées.

mistakes_task = Ici, tu as joué { $san }. Trouve mieux.
mistakes_show_punishment = Voir la réfutation
mistakes_in_the_game = Ta partie : { $san }?
mistakes_punished = Ce coup permet { $moves }.
mistakes_drew = Ce coup a entraîné la nulle.
mistakes_all_solved = Tu as corrigé toutes les erreurs trouvées jusqu’ici dans tes parties.
mistakes_fact_opponent = Adversaire
mistakes_fact_date = Date

mistakes_title = Mes erreurs
mistakes_link = Tirées de tes parties
mistakes_introduction = Ajoute tes parties : chaque position où tu as fait une erreur devient un problème. Elles sont examinées sur cet appareil et ne le quittent jamais.
mistakes_add_games = Ajouter des parties
mistakes_choose_file = Choisis des fichiers de parties, ou dépose-les ici
mistakes_formats = PGN, avec ou sans évaluations
mistakes_paste = Ou colle tes parties
mistakes_add_pasted = Ajouter ces parties
mistakes_exports = Où trouver tes parties
mistakes_export_lichess = Sur ton profil, choisis l’export des parties. Inclus l’évaluation : les parties analysées seront traitées plus vite.
mistakes_export_chess_com = Dans tes archives, coche les parties et appuie sur le bouton de téléchargement.
mistakes_export_chessbase = Sélectionne les parties dans une liste, puis exporte la sélection vers un fichier texte, au format PGN.
mistakes_reading = Lecture des parties…
mistakes_refused = Rien n’a été ajouté : { $cause }.
mistakes_file_holds =
    Il y a { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.
mistakes_player = Tu es
mistakes_choose_name = Choisis ton nom
mistakes_name_and_games =
    { $name } ({ $count ->
        [one] { $count } partie
       *[other] { $count } parties
    })
mistakes_your_side = Ton camp
mistakes_side_and_name = { $side } ({ $name })
mistakes_will_download = Le moteur d’échecs ({ $size }) sera téléchargé, puis fonctionnera hors ligne.
mistakes_find = Trouver mes erreurs
mistakes_problems = Parties ignorées
mistakes_add_more = Ajouter des parties
mistakes_your_games = Tes parties
mistakes_stat_puzzles = Problèmes
mistakes_stat_examined = Parties examinées
mistakes_stat_waiting = En attente
mistakes_all_examined = Toutes les parties ont été examinées.
mistakes_paused = En pause.
mistakes_needs_engine = En attente du moteur d’échecs.
mistakes_left_moments = Moins d’une minute. Tu peux jouer en attendant.
mistakes_left_minutes =
    Encore { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    } environ. Tu peux jouer en attendant.
mistakes_left_hours =
    Encore { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    } environ. Tu peux jouer en attendant.
mistakes_solve = Résoudre
mistakes_pause = Pause
mistakes_resume = Reprendre
mistakes_drop = Retirer les parties en attente
mistakes_drop_message = Les parties non examinées seront retirées. Tes problèmes restent, et tu pourras ajouter de nouveau le fichier.
mistakes_drop_action = Retirer
mistakes_too_many = Cette collection a atteint sa limite de { $limit } problèmes. Pour continuer, exporte-la depuis la bibliothèque, puis supprime-la.
mistakes_costs = Ce qui te coûte le plus
mistakes_costs_themes = Thèmes manqués ou subis
mistakes_costs_phases = Phases de la partie
mistakes_cost_count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
mistakes_cost_share = { $percent } % de tes chances de gain perdues

engine_download = Télécharger le moteur ({ $size })
engine_downloading = Téléchargement du moteur ({ $size })…
engine_not_loaded = Le moteur n’a pas pu démarrer. Rien n’est perdu.
engine_crashed = Le moteur s’arrête sans cesse. Rien n’est perdu.
engine_hung = Le moteur ne répond plus. Rien n’est perdu.
