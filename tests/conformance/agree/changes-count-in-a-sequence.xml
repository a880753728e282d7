<!-- The goal of a change is what the next `sequence` counts from, as if it had been fired. -->
<bulletml>
  <action label="top">
    <changeDirection><direction type="absolute">100</direction><term>50</term></changeDirection>
    <changeSpeed><speed>0.25</speed><term>50</term></changeSpeed>
    <fire><direction type="sequence">20</direction><speed type="sequence">0.25</speed><bullet/></fire>
  </action>
</bulletml>
