10 REM Sierpinski's gasket is three
20 REM gaskets. Change depth%, or
30 REM leave out one of the calls.
40 depth%=5
50 MODE 4:VDU 19,1,3;0;
60 PROCgasket(depth%,128,64,1024,896)
70 END
80 :
90 DEF PROCgasket(n%,x%,y%,w%,h%)
100 IF n%=0 THEN PROCtriangle:ENDPROC
110 n%=n%-1:w%=w% DIV 2:h%=h% DIV 2
120 PROCgasket(n%,x%,y%,w%,h%)
130 PROCgasket(n%,x%+w%,y%,w%,h%)
140 PROCgasket(n%,x%+w%/2,y%+h%,w%,h%)
150 ENDPROC
160 :
170 DEF PROCtriangle
180 MOVE x%,y%:MOVE x%+w%-4,y%
190 PLOT 85,x%+w%/2,y%+h%-4
200 ENDPROC
