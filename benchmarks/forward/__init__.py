"""Lives a log of presses, and grades each fortnight's offers on the fortnight after."""
