10 REM Sudoku, by backtracking
20 REM Press F8, then Home, Z and C
30 DIM g%(9,9)
40 FOR r%=1 TO 9:READ row$
50 FOR c%=1 TO 9:g%(r%,c%)=VAL MID$(row$,c%,1):NEXT:NEXT
60 IF NOT FNfill(1,1) THEN PRINT "No solution":END
70 FOR r%=1 TO 9:FOR c%=1 TO 9
80 PRINT ;g%(r%,c%);" ";:NEXT:PRINT
90 NEXT:END
100 DEF FNfill(r%,c%):LOCAL n%
110 IF c%>9 THEN r%=r%+1:c%=1
120 IF r%>9 THEN =TRUE
130 IF g%(r%,c%) THEN c%=c%+1:GOTO 110
140 n%=n%+1:IF n%>9 THEN =FALSE
150 IF NOT FNfits THEN 140
160 g%(r%,c%)=n%
170 IF FNfill(r%,c%+1) THEN =TRUE
180 g%(r%,c%)=0:GOTO 140
190 DEF FNfits:LOCAL i%,y%,x%
200 y%=r%-(r%-1) MOD 3+i% DIV 3
210 x%=c%-(c%-1) MOD 3+i% MOD 3
220 i%=i%+1
230 IF g%(r%,i%)=n% THEN =FALSE
240 IF g%(i%,c%)=n% THEN =FALSE
250 IF g%(y%,x%)=n% THEN =FALSE
260 IF i%<9 THEN 200 ELSE =TRUE
270 DATA 2-4-7-35-,----259--,--94--1--
280 DATA -8-3-2514,-4-618-9-,1925-7-6-
290 DATA --7--16--,--825----,-61-8-2-9
