10 REM Fibonacci, with a memory
20 REM Compare its tree with Fib's
30 n%=10:DIM m%(n%):calls%=0
40 PRINT "It is ";FNfib(n%);
50 PRINT ", after ";calls%;" calls."
60 END
70 DEF FNfib(n%)
80 calls%=calls%+1
90 IF n%<=2 THEN m%(n%)=1
100 IF m%(n%)>0 THEN =m%(n%)
110 m%(n%)=FNfib(n%-1)+FNfib(n%-2)
120 =m%(n%)
