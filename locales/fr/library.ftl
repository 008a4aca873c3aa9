library_error_download = Impossible de télécharger ces problèmes. Vérifie ta connexion et réessaie ; ta progression est intacte.
library_error_damaged = Cette collection est en partie endommagée. Réimporte son fichier pour la réparer.
library_error_newer = Cette collection vient d’une version plus récente de Triptych. Mets l’appli à jour pour l’ouvrir.
library_error_gone = Cette collection n’est plus dans ta bibliothèque.
library_error_cancelled = Opération annulée.
library_error_stopped = La tâche de fond s’est arrêtée. Ta progression est intacte ; réessaie.

library_title = Problèmes d’échecs
library_opening = Ouverture de la bibliothèque…
library_imports = Tes imports
library_bundled = Collections
library_imports_unread = Impossible d’afficher tes collections importées pour l’instant. { $cause }
library_invitation = Tu as tes propres problèmes ? Importe un fichier PGN, EPD ou JSON, ou la base de problèmes de Lichess. Tout reste sur cet appareil.
library_solved_of =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    } sur { $count }
library_solved = Résolu
library_options_for = Options : { $title }
library_export_json = Export JSON
library_export_pgn = Export PGN
library_preparing_file = Préparation du fichier…
library_name = Nom
library_rename = Renommer
library_renamed = Collection renommée.
library_delete_collection = Supprimer la collection
library_delete_question = Supprimer cette collection ?
library_delete_warning = La collection « { $title } » sera supprimée de cet appareil, avec ta progression, ses révisions et ses lots pour Cycles.
library_delete = Supprimer
library_deleted = Collection supprimée.

library_import = Importer
library_import_title = Importer des problèmes
library_choose_file = Choisis un fichier, ou dépose-le ici
library_formats = PGN, EPD, JSON, ou CSV et .zst de Lichess
library_paste = Ou colle des problèmes
library_import_pasted = Importer ce texte
library_pasted_title = Problèmes collés
library_options = Options et filtres
library_opponent_first = L’adversaire joue le premier coup
library_opponent_first_hint = Chaque problème commence juste après.
library_whole_games = Inclure les parties sans FEN
library_whole_games_hint = En PGN. Elles partent du premier coup.
library_min_rating = Classement min.
library_max_rating = Classement max.
library_themes = Thèmes
library_limit = Arrêter après
library_no_limit = Illimité
library_any = Tous
library_reading = Lecture…
library_found_so_far =
    Déjà { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
library_language_question = Dans quelle langue les coups sont-ils notés ?
library_language_reason = Les coups sont légaux avec les initiales de pièces de plusieurs langues, et les problèmes obtenus diffèrent.
library_preview = Premiers problèmes
library_preview_empty = Une fois les camps inversés, il ne reste aucun problème.
library_you_play_white = Tu as les Blancs
library_you_play_black = Tu as les Noirs
library_flip_all = Tout inverser
library_flip_all_hint = Si tu as le mauvais camp
library_back = Retour
library_confirm_import = Ajouter
library_import_cancelled = Import annulé.
library_import_refused = Rien n’a été importé : { $cause }. Ta bibliothèque est inchangée.
library_import_failed = Rien n’a été importé. { $cause }
library_none_came_in = Aucun problème importé
library_tally_none = { $tally }. Ta bibliothèque est inchangée.
library_tally_new = { $tally }.
library_tally_replaced = { $tally }. La collection était déjà là, et ta progression est conservée.
library_import_more = Autre import
library_play = Jouer
library_left_out = Écartés
library_download_all = Tout télécharger ({ $count })
library_download_first = Télécharger les { $count } premiers

library_puzzles = Problèmes
library_difficulty = Difficulté
library_theme = Thème
library_looking = Recherche…
library_matches =
    { $count ->
        [0] Aucun problème ne correspond. Essaie une autre difficulté ou un autre thème.
        [one] { $count } problème
       *[other] { $count } problèmes
    }
