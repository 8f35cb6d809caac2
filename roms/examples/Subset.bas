10 REM Which weights add up to 20?
20 REM Press F8, then T
30 n%=5:DIM w%(n%),bag%(n%)
40 FOR i%=1 TO n%:READ w%(i%):NEXT
50 IF NOT FNmake(1,20) THEN PRINT "None do.":END
60 FOR i%=1 TO n%
70 IF bag%(i%) THEN PRINT ;w%(i%);" ";
80 NEXT:PRINT:END
90 DEF FNmake(i%,left%)
100 IF left%=0 THEN =TRUE
110 IF left%<0 OR i%>n% THEN =FALSE
120 bag%(i%)=w%(i%)
130 IF FNmake(i%+1,left%-w%(i%)) THEN =TRUE
140 bag%(i%)=0
150 =FNmake(i%+1,left%)
160 DATA 14,11,7,5,4
