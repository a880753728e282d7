<!-- Four lanterns circle the centre, each trailing a ribbon, while a second `top` snipes. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">45</direction><bulletRef label="lantern"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">90</direction><bulletRef label="lantern"/></fire>
      </action>
    </repeat>
  </action>

  <action label="topSniper">
    <repeat>
      <times>6</times>
      <action>
        <wait>90</wait>
        <fire><speed>1.6</speed><bulletRef label="dart"/></fire>
        <repeat>
          <times>1 + 4*$rank</times>
          <action><fire><speed type="sequence">0.25</speed><bulletRef label="dart"/></fire></action>
        </repeat>
      </action>
    </repeat>
  </action>

  <bullet label="lantern">
    <speed>1.5</speed>
    <action>
      <wait>40</wait>
      <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeDirection><direction type="sequence">1.43</direction><term>600</term></changeDirection>
      <repeat>
        <times>600/(12 - 8*$rank)</times>
        <action>
          <fire><direction type="relative">-110</direction><speed>1.1</speed><bullet/></fire>
          <fire><direction type="relative">60</direction><speed>0.9</speed><bullet/></fire>
          <wait>12 - 8*$rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="dart">
    <action><changeSpeed><speed type="relative">1</speed><term>90</term></changeSpeed></action>
  </bullet>
</bulletml>
