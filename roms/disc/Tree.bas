10 REM A tree is a trunk and two trees
20 REM Change depth%, bend% or keep%.
30 depth%=8:bend%=36:keep%=64
40 MODE 4:VDU 19,1,2;0;
50 PROCtree(depth%,640,40,0,260)
60 END
70 :
80 DEF PROCtree(n%,x%,y%,a%,b%)
90 IF n%=0 THEN ENDPROC
100 MOVE x%,y%:x%=x%+a%:y%=y%+b%
110 DRAW x%,y%
120 PROCbough(bend%)
130 PROCbough(-bend%)
140 ENDPROC
150 :
160 REM Turns a%,b% and shortens it
170 DEF PROCbough(t%)
180 PROCtree(n%-1,x%,y%,(a%*keep%-b%*t%) DIV 100,(b%*keep%+a%*t%) DIV 100)
190 ENDPROC
