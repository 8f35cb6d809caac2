10 REM Towers of Hanoi, by recursion
20 REM Swap lines 110 and 140?
30 INPUT "How many discs",discs%
40 moves%=0
50 PROCmove(discs%,"X","Z","Y")
60 END
70 :
80 REM n% discs from a$ to b$
90 DEF PROCmove(n%,a$,b$,spare$)
100 IF n%<1 THEN ENDPROC
110 PROCmove(n%-1,a$,spare$,b$)
120 moves%=moves%+1
130 PRINT ;moves%;". ";a$;" to ";b$
140 PROCmove(n%-1,spare$,b$,a$)
150 ENDPROC
