<!-- Every bullet is in a long wait. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">37</direction><speed>1</speed><bulletRef label="busy"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="busy">
    <action>
      <wait>9999</wait>
    </action>
  </bullet>
</bulletml>
