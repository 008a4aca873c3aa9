back = Retour
cancel = Annuler
close = Fermer
dismiss = Fermer
try_again = Réessayer
tab_title = { $screen } · Triptych
result_label = Résultat
help_title = Comment jouer
help_shortcuts = Raccourcis clavier
key_name =
    { $key ->
        [Ctrl] Ctrl
        [Alt] Alt
        [Shift] Maj
        [Space] Espace
       *[other] { $key }
    }
copied = Copié dans le presse-papiers.
copy_title = À copier
copy_label = Texte à copier
download_refused = Ce navigateur a refusé le téléchargement. Rien n’a été modifié.
sentence_gap = { " " }
comma = { ", " }
list_end = { $first } et { $last }
alternatives_end = { $first } ou { $last }
opened_file_unreadable = Le système n’a pas laissé Triptych lire ce fichier. Choisis-le plutôt ici.
first_steps_label = Premiers pas
first_steps_skip = Passer
