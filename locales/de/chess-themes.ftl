chess_theme_name =
    { $tag ->
        [mateIn1] Matt in 1
        [mateIn2] Matt in 2
        [mateIn3] Matt in 3
        [mateIn4] Matt in 4
        [mateIn5] Matt in 5 oder mehr
        [backRankMate] Grund­reihen­matt
        [smotheredMate] Ersticktes Matt
        [anastasiaMate] Anastasias Matt
        [hookMate] Hakenmatt
        [arabianMate] Arabisches Matt
        [bodenMate] Boden-Matt
        [doubleBishopMate] Läufer­paar­matt
        [dovetailMate] Schwalben­schwanz­matt
        [fork] Gabel
        [pin] Fesselung
        [skewer] Spieß
        [discoveredAttack] Abzugs­angriff
        [doubleCheck] Doppel­schach
        [sacrifice] Opfer
        [deflection] Ablenkung
        [attraction] Hinlenkung
        [clearance] Räumung
        [interference] Unter­brechung
        [intermezzo] Zwischen­zug
        [capturingDefender] Verteidiger schlagen
        [xRayAttack] Röntgen­angriff
        [zugzwang] Zugzwang
        [hangingPiece] Hängende Figur
        [trappedPiece] Figuren­fang
        [promotion] Umwandlung
        [quietMove] Stiller Zug
        [defensiveMove] Vertei­digungs­zug
        [advancedPawn] Vorgerückter Bauer
        [enPassant] En passant
        [attackingF2F7] Angriff auf f2/f7
        [exposedKing] Offener König
        [kingsideAttack] Angriff am Königs­flügel
        [queensideAttack] Angriff am Damen­flügel
        [opening] Eröffnung
        [middlegame] Mittelspiel
        [endgame] Endspiel
        [pawnEndgame] Bauern­endspiel
        [knightEndgame] Springer­endspiel
        [bishopEndgame] Läufer­endspiel
        [rookEndgame] Turm­endspiel
        [queenEndgame] Damen­endspiel
        [queenRookEndgame] Dame und Türme
       *[other] { $tag }
    }
chess_theme_description =
    { $tag ->
        [mateIn1] Ein Zug setzt matt.
        [mateIn2] Erzwinge Matt in zwei Zügen, gegen jede Verteidigung.
        [mateIn3] Erzwinge Matt in drei Zügen, gegen jede Verteidigung.
        [mateIn4] Erzwinge Matt in vier Zügen, gegen jede Verteidigung.
        [mateIn5] Folge einer langen forcierten Variante bis zum Matt.
        [backRankMate] Von eigenen Steinen eingesperrt, wird der König auf der Grundreihe matt.
        [smotheredMate] Ein Springer setzt den von eigenen Steinen umringten König matt.
        [anastasiaMate] Turm oder Dame setzt am Rand matt, ein Springer nimmt dem König die Fluchtfelder.
        [hookMate] Ein Turm setzt neben dem König matt, gedeckt vom Springer, den ein Bauer deckt.
        [arabianMate] Turm und Springer setzen den König in der Ecke matt.
        [bodenMate] Zwei Läufer setzen auf gekreuzten Diagonalen matt.
        [doubleBishopMate] Zwei Läufer setzen auf benachbarten Diagonalen matt.
        [dovetailMate] Die Dame setzt schräg neben dem König matt, eigene Steine versperren ihm beide Auswege.
        [fork] Eine Figur greift zwei zugleich an, und nur eine ist zu retten.
        [pin] Eine Figur kann nicht ziehen, ohne eine wertvollere dahinter preiszugeben.
        [skewer] Eine wertvolle Figur muss ausweichen, und die dahinter fällt.
        [discoveredAttack] Eine Figur zieht ab und gibt den Angriff einer anderen frei.
        [doubleCheck] Zwei Figuren geben zugleich Schach, also muss der König ziehen.
        [sacrifice] Gib Material, um mehr zu gewinnen oder mattzusetzen.
        [deflection] Lenke einen Verteidiger von dem ab, was er deckt.
        [attraction] Locke eine Figur mit einem Opfer auf ein Feld, wo du sie treffen kannst.
        [clearance] Zieh eine Figur mit Tempo weg, damit eine andere freie Bahn hat.
        [interference] Trenne einen Verteidiger von dem, was er deckt.
        [intermezzo] Stelle vor dem Zurückschlagen eine zwingende Drohung auf.
        [capturingDefender] Schlag erst den Verteidiger und dann, was er deckte.
        [xRayAttack] Eine Figur wirkt durch eine gegnerische hindurch.
        [zugzwang] Dürfte der Gegner aussetzen, wäre er sicher. Doch er muss ziehen.
        [hangingPiece] Eine Figur ist nicht genug gedeckt und kann geschlagen werden.
        [trappedPiece] Eine angegriffene Figur hat kein sicheres Feld.
        [promotion] Bring einen Bauern auf die letzte Reihe und wähle die Figur.
        [quietMove] Kein Schach, kein Schlagen, aber eine unparierbare Drohung.
        [defensiveMove] Finde den einen ruhigen Zug, der die Partie oder den Vorteil hält.
        [advancedPawn] Ein Bauer kurz vor der Umwandlung entscheidet.
        [enPassant] Ein Bauer schlägt einen anderen im Vorübergehen.
        [attackingF2F7] Greif das schwache Feld neben dem unrochierten König an.
        [exposedKing] Jage einen König, der seinen Bauernschutz verloren hat.
        [kingsideAttack] Brich zum kurz rochierten König durch.
        [queensideAttack] Brich zum lang rochierten König durch.
        [opening] Bestrafe einen Fehler in den ersten Zügen.
        [middlegame] Finde den Schlag bei noch vollem Brett.
        [endgame] Bei wenigen Figuren entscheidet ein genauer Zug.
        [pawnEndgame] Nur noch Könige und Bauern.
        [knightEndgame] Nur noch Springer und Bauern.
        [bishopEndgame] Nur noch Läufer und Bauern.
        [rookEndgame] Nur noch Türme und Bauern.
        [queenEndgame] Nur noch Damen und Bauern.
        [queenRookEndgame] Nur noch eine Dame, Türme und Bauern.
       *[other] { "" }
    }
