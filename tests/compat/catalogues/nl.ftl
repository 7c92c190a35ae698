-speler = speler
row = R
column = K
up = omhoog
rules = Spelregels voor elke { -speler }
rules-stop = <b>Stop</b> na { $count } { $count ->
        [one] zet.
       *[other] zetten.
    }
rules-example-column = { $move }: kaart { $card } gaat rond.
