# Like learn.praat, for an OTGrammar file and a PairDistribution file.
form On-line runs
    sentence grammarPath
    sentence pairsPath
    word strategy
    real init
    real noise
    sentence rule
    real rate
    natural stageSize
    real decrement
    natural stages
    natural runs
endform

random_initializeWithSeedUnsafelyButPredictably: 1
pairs = Read from file: pairsPath$
grammar = Read from file: grammarPath$
Set decision strategy: strategy$
constraintCount = Get number of constraints

for run to runs
    Reset all rankings: init
    plusObject: pairs
    Learn: noise, rule$, rate, stageSize, decrement, stages, 0, "yes", 1
    selectObject: grammar
    line$ = ""
    for constraint to constraintCount
        value = Get ranking value: constraint
        line$ = line$ + " " + string$ (value)
    endfor
    appendInfoLine: line$
endfor
