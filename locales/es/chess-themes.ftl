chess_theme_name =
    { $tag ->
        [mateIn1] Mate en 1
        [mateIn2] Mate en 2
        [mateIn3] Mate en 3
        [mateIn4] Mate en 4
        [mateIn5] Mate en 5 o más
        [backRankMate] Mate del pasillo
        [smotheredMate] Mate de la coz
        [anastasiaMate] Mate de Anastasia
        [hookMate] Mate del gancho
        [arabianMate] Mate árabe
        [bodenMate] Mate de Boden
        [doubleBishopMate] Mate de los dos alfiles
        [dovetailMate] Mate de Cozio
        [fork] Ataque doble
        [pin] Clavada
        [skewer] Enfilada
        [discoveredAttack] Ataque descubierto
        [doubleCheck] Jaque doble
        [sacrifice] Sacrificio
        [deflection] Desviación
        [attraction] Atracción
        [clearance] Despeje
        [interference] Interferencia
        [intermezzo] Jugada intermedia
        [capturingDefender] Captura del defensor
        [xRayAttack] Rayos X
        [zugzwang] Zugzwang
        [hangingPiece] Pieza colgada
        [trappedPiece] Pieza atrapada
        [promotion] Coronación
        [quietMove] Jugada tranquila
        [defensiveMove] Jugada defensiva
        [advancedPawn] Peón avanzado
        [enPassant] Captura al paso
        [attackingF2F7] Ataque a f2 o f7
        [exposedKing] Rey expuesto
        [kingsideAttack] Ataque al flanco de rey
        [queensideAttack] Ataque al flanco de dama
        [opening] Apertura
        [middlegame] Medio juego
        [endgame] Final
        [pawnEndgame] Final de peones
        [knightEndgame] Final de caballos
        [bishopEndgame] Final de alfiles
        [rookEndgame] Final de torres
        [queenEndgame] Final de damas
        [queenRookEndgame] Dama y torres
       *[other] { $tag }
    }
chess_theme_description =
    { $tag ->
        [mateIn1] Una jugada da jaque mate.
        [mateIn2] Fuerza el mate en dos jugadas contra cualquier defensa.
        [mateIn3] Fuerza el mate en tres jugadas contra cualquier defensa.
        [mateIn4] Fuerza el mate en cuatro jugadas contra cualquier defensa.
        [mateIn5] Sigue una larga línea forzada hasta el mate.
        [backRankMate] El rey recibe mate en su primera fila, encerrado por sus propias piezas.
        [smotheredMate] Un caballo da mate a un rey rodeado de sus propias piezas.
        [anastasiaMate] Una torre o la dama da mate en la banda, mientras un caballo le quita las casillas al rey.
        [hookMate] Una torre da mate junto al rey, apoyada por un caballo al que defiende un peón.
        [arabianMate] Una torre y un caballo dan mate al rey en la esquina.
        [bodenMate] Dos alfiles dan mate por diagonales cruzadas.
        [doubleBishopMate] Dos alfiles dan mate por diagonales contiguas.
        [dovetailMate] La dama da mate en diagonal junto al rey, cuyas piezas le tapan las dos salidas.
        [fork] Una pieza ataca dos a la vez, y solo una puede salvarse.
        [pin] Una pieza no puede moverse sin exponer otra más valiosa que tiene detrás.
        [skewer] Una pieza valiosa debe apartarse, y cae la que está detrás.
        [discoveredAttack] Una pieza se aparta y descubre el ataque de otra.
        [doubleCheck] Dos piezas dan jaque a la vez, así que el rey debe moverse.
        [sacrifice] Entrega material ahora para ganar más o dar mate.
        [deflection] Aleja a un defensor de lo que protege.
        [attraction] Ofrece algo para llevar una pieza a una casilla donde puedas atacarla.
        [clearance] Aparta una pieza con amenaza para dar paso a otra.
        [interference] Corta la línea entre un defensor y lo que protege.
        [intermezzo] Antes de recapturar, crea una amenaza que exija respuesta.
        [capturingDefender] Captura primero al defensor, y luego lo que defendía.
        [xRayAttack] Una pieza actúa a través de otra rival en la misma línea.
        [zugzwang] El rival estaría a salvo si pudiera pasar, pero tiene que mover.
        [hangingPiece] Una pieza está mal defendida y se puede capturar.
        [trappedPiece] Una pieza atacada no tiene ninguna casilla segura.
        [promotion] Lleva un peón a la última fila y elige en qué se convierte.
        [quietMove] Ni jaque ni captura, sino una amenaza imparable.
        [defensiveMove] Encuentra la única jugada serena que conserva la partida o la ventaja.
        [advancedPawn] Un peón a punto de coronar decide la partida.
        [enPassant] Un peón captura a otro que acaba de pasar por su lado.
        [attackingF2F7] Golpea la casilla débil junto a un rey sin enrocar.
        [exposedKing] Persigue a un rey que perdió su escudo de peones.
        [kingsideAttack] Ábrete paso hasta un rey enrocado en corto.
        [queensideAttack] Ábrete paso hasta un rey enrocado en largo.
        [opening] Castiga un error en las primeras jugadas.
        [middlegame] Encuentra el golpe con el tablero aún lleno.
        [endgame] Con pocas piezas, una jugada exacta decide la partida.
        [pawnEndgame] Solo quedan reyes y peones.
        [knightEndgame] Solo quedan caballos y peones.
        [bishopEndgame] Solo quedan alfiles y peones.
        [rookEndgame] Solo quedan torres y peones.
        [queenEndgame] Solo quedan damas y peones.
        [queenRookEndgame] Quedan una dama, torres y peones.
       *[other] { "" }
    }
