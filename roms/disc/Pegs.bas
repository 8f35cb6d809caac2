10 REM Solitaire: 1 a peg, 0 a hole
20 DATA "  000","  010","0011100"
30 DATA "0001000","0001000"
40 DATA "  000","  000",-1,1,-11,11
50 DIM b% 120,d%(3):n%=0
60 $b%=STRING$(120," ")
70 FOR y%=2 TO 8:READ $(b%+11*y%+2)
80 NEXT
90 FOR i%=0 TO 3:READ d%(i%):NEXT
100 FOR p%=0 TO 120:n%=n%-(b%?p%=49)
110 NEXT:DIM j$(n%)
120 IF NOT FNtry(n%) PRINT "No way.":END
130 FOR i%=n% TO 2 STEP -1
140 PRINT j$(i%):NEXT:END
150 DEF FNtry(n%):LOCAL p%,i%,d%
160 IF n%=1 THEN =(b%?60=49)
170 IF b%?p%<>49 THEN 240 ELSE i%=0
180 d%=d%(i%)
190 IF b%?(p%+d%)<>49 THEN 230
200 IF b%?(p%+2*d%)<>48 THEN 230
210 PROCflip:IF FNtry(n%-1) THEN j$(n%)="Jump "+FNat(p%)+" over "+FNat(p%+d%)+".":=TRUE
220 PROCflip
230 i%=i%+1:IF i%<4 THEN 180
240 p%=p%+1:IF p%<97 THEN 170 ELSE =0
250 DEF PROCflip:FOR k%=0 TO 2:q%=b%+p%+k%*d%:?q%=?q% EOR 1:NEXT:ENDPROC
260 DEF FNat(p%)=STR$(p% MOD 11-1)+","+STR$(p% DIV 11-1)
