chess_theme_name =
    { $tag ->
        [mateIn1] Mat en 1
        [mateIn2] Mat en 2
        [mateIn3] Mat en 3
        [mateIn4] Mat en 4
        [mateIn5] Mat en 5 ou plus
        [backRankMate] Mat du couloir
        [smotheredMate] Mat à l’étouffée
        [anastasiaMate] Mat d’Anastasie
        [hookMate] Mat du crochet
        [arabianMate] Mat des Arabes
        [bodenMate] Mat de Boden
        [doubleBishopMate] Mat des deux fous
        [dovetailMate] Mat de Cozio
        [fork] Fourchette
        [pin] Clouage
        [skewer] Enfilade
        [discoveredAttack] Attaque à la découverte
        [doubleCheck] Échec double
        [sacrifice] Sacrifice
        [deflection] Déviation
        [attraction] Attraction
        [clearance] Dégagement
        [interference] Interception
        [intermezzo] Coup intermédiaire
        [capturingDefender] Élimination du défenseur
        [xRayAttack] Rayons X
        [zugzwang] Zugzwang
        [hangingPiece] Pièce en prise
        [trappedPiece] Pièce enfermée
        [promotion] Promotion
        [quietMove] Coup tranquille
        [defensiveMove] Coup défensif
        [advancedPawn] Pion avancé
        [enPassant] En passant
        [attackingF2F7] Attaque sur f2 ou f7
        [exposedKing] Roi exposé
        [kingsideAttack] Attaque à l’aile roi
        [queensideAttack] Attaque à l’aile dame
        [opening] Ouverture
        [middlegame] Milieu de partie
        [endgame] Finale
        [pawnEndgame] Finale de pions
        [knightEndgame] Finale de cavaliers
        [bishopEndgame] Finale de fous
        [rookEndgame] Finale de tours
        [queenEndgame] Finale de dames
        [queenRookEndgame] Dame et tours
       *[other] { $tag }
    }
chess_theme_description =
    { $tag ->
        [mateIn1] Un seul coup suffit pour mater.
        [mateIn2] Force le mat en deux coups, quelle que soit la défense.
        [mateIn3] Force le mat en trois coups, quelle que soit la défense.
        [mateIn4] Force le mat en quatre coups, quelle que soit la défense.
        [mateIn5] Mène une longue suite forcée jusqu’au mat.
        [backRankMate] Le roi est maté sur sa première rangée, enfermé par ses propres pièces.
        [smotheredMate] Un cavalier mate un roi cerné par ses propres pièces.
        [anastasiaMate] Une tour ou la dame mate le long du bord, tandis qu’un cavalier ôte au roi ses cases de fuite.
        [hookMate] Une tour mate au contact du roi, défendue par un cavalier que soutient un pion.
        [arabianMate] Une tour et un cavalier matent le roi dans le coin.
        [bodenMate] Deux fous matent sur des diagonales croisées.
        [doubleBishopMate] Deux fous matent sur des diagonales voisines.
        [dovetailMate] La dame mate en diagonale au contact du roi, dont les propres pièces bouchent les deux issues.
        [fork] Une pièce en attaque deux à la fois, et une seule peut être sauvée.
        [pin] Une pièce ne peut bouger sans en exposer une plus précieuse derrière elle.
        [skewer] Une pièce précieuse doit s’écarter, et celle de derrière tombe.
        [discoveredAttack] Une pièce s’écarte et démasque l’attaque d’une autre.
        [doubleCheck] Deux pièces font échec en même temps : le roi doit bouger.
        [sacrifice] Donne du matériel pour en gagner davantage, ou pour mater.
        [deflection] Éloigne un défenseur de ce qu’il protège.
        [attraction] Appâte une pièce pour l’attirer sur une case où elle sera vulnérable.
        [clearance] Écarte une pièce avec menace pour laisser passer une autre.
        [interference] Coupe la ligne entre un défenseur et ce qu’il protège.
        [intermezzo] Avant de reprendre, crée une menace qui exige une réponse.
        [capturingDefender] Prends d’abord le défenseur, puis ce qu’il protégeait.
        [xRayAttack] Une pièce agit à travers une pièce adverse placée sur sa ligne.
        [zugzwang] L’adversaire tiendrait s’il pouvait passer son tour, mais il doit jouer.
        [hangingPiece] Une pièce manque de défenseurs et peut être prise.
        [trappedPiece] Une pièce attaquée n’a aucune case sûre où aller.
        [promotion] Mène un pion à la dernière rangée et choisis ce qu’il devient.
        [quietMove] Ni échec ni prise, mais une menace imparable.
        [defensiveMove] Trouve le seul coup calme qui préserve la partie ou le gain.
        [advancedPawn] Un pion proche de la promotion décide de la partie.
        [enPassant] Un pion en prend un autre qui vient de passer à côté de lui.
        [attackingF2F7] Frappe la case faible près d’un roi qui n’a pas roqué.
        [exposedKing] Traque un roi privé de son abri de pions.
        [kingsideAttack] Perce les défenses du petit roque.
        [queensideAttack] Perce les défenses du grand roque.
        [opening] Punis une faute commise dans les premiers coups.
        [middlegame] Trouve le coup décisif sur un échiquier encore bien garni.
        [endgame] Il reste peu de pièces, et un coup précis décide de tout.
        [pawnEndgame] Il ne reste que les rois et des pions.
        [knightEndgame] Il ne reste que des cavaliers et des pions.
        [bishopEndgame] Il ne reste que des fous et des pions.
        [rookEndgame] Il ne reste que des tours et des pions.
        [queenEndgame] Il ne reste que des dames et des pions.
        [queenRookEndgame] Il reste une dame, des tours et des pions.
       *[other] { "" }
    }
