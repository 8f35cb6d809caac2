10 REM Merge sort
20 REM Press F8, then Home, Z and C
30 n%=12:DIM a%(n%),t%(n%)
40 FOR i%=1 TO n%:READ a%(i%):NEXT
50 PROCsort(1,n%)
60 FOR i%=1 TO n%:PRINT ;a%(i%);" ";
70 NEXT:PRINT:END
80 DEF PROCsort(lo%,hi%):LOCAL mid%
90 IF lo%>=hi% THEN ENDPROC
100 mid%=(lo%+hi%) DIV 2
110 PROCsort(lo%,mid%)
120 PROCsort(mid%+1,hi%)
130 PROCmerge:ENDPROC
140 DEF PROCmerge:LOCAL i%,j%,k%,left%
150 i%=lo%:j%=mid%+1
160 FOR k%=lo% TO hi%:left%=i%<=mid%
170 IF left% AND j%<=hi% THEN left%=a%(i%)<=a%(j%)
180 IF left% THEN t%(k%)=a%(i%):i%=i%+1 ELSE t%(k%)=a%(j%):j%=j%+1
190 NEXT
200 FOR k%=lo% TO hi%:a%(k%)=t%(k%)
210 NEXT:ENDPROC
220 DATA 52,17,88,35,9,71
230 DATA 44,96,23,63,5,80
