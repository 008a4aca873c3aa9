worker_not_loaded = La tâche de fond n’a pas pu être chargée. Ta progression est intacte ; vérifie ta connexion et réessaie.
worker_no_pack = Il faut un pack qui n’est pas encore sur cet appareil. Rien n’a été modifié ; connecte-toi à Internet et réessaie.
worker_crashed = La tâche de fond s’est arrêtée brusquement. Ta progression est intacte ; réessaie.
worker_took_too_long = La tâche de fond a été arrêtée, car elle durait trop. Ta progression est intacte ; réessaie.

database_unavailable = La base de données du navigateur ne s’ouvre pas. Son contenu est intact ; réessaie dans un instant.
database_full = Le stockage du navigateur est plein. Ce qui était déjà enregistré est intact.
database_busy = Un import, une sauvegarde ou une restauration est en cours, ici ou dans un autre onglet. Réessaie ensuite.
database_failed = La base de données du navigateur a rencontré une erreur. Ce qui était déjà enregistré est intact ; réessaie.

file_unreadable = Impossible de lire le fichier. Il a peut-être été déplacé ou modifié.
file_too_large = Ce fichier dépasse la limite de { $megabytes } Mo.

fetch_offline = Impossible de charger les problèmes. Vérifie ta connexion et réessaie.
fetch_refused = Impossible de charger les problèmes : le serveur a répondu { $status }.

save_not_json = Ce n’est pas du JSON valide.
save_damaged = Un élément nécessaire est absent ou incorrect.
save_damaged_at = L’élément « { $path } » n’est pas valide.
save_newer = L’enregistrement vient d’une version plus récente de Triptych (format { $version }).
